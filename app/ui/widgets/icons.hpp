// Fork Awesome's icons, as text. The fonts hold all from U+F000 to U+F2FF.
#pragma once

namespace dapple::icon {

constexpr const char* add = "\uf067";
constexpr const char* camera = "\uf030";
constexpr const char* clock = "\uf017";
constexpr const char* close = "\uf00d";
constexpr const char* code = "\uf121";
constexpr const char* collapsed = "\uf105";
constexpr const char* cube = "\uf1b2";
constexpr const char* curve = "\uf201";
constexpr const char* duplicate = "\uf24d";
constexpr const char* error = "\uf057";
constexpr const char* expanded = "\uf107";
constexpr const char* file = "\uf016";
constexpr const char* fit = "\uf07e";
constexpr const char* folder = "\uf07b";
constexpr const char* frameAll = "\uf05b";
constexpr const char* fullScreen = "\uf065";
constexpr const char* home = "\uf015";
constexpr const char* info = "\uf05a";
constexpr const char* magnet = "\uf076";
constexpr const char* magnifier = "\uf00e";
constexpr const char* more = "\uf141";
constexpr const char* pause = "\uf04c";
constexpr const char* picture = "\uf03e";
constexpr const char* play = "\uf04b";
constexpr const char* previous = "\uf106";
constexpr const char* probe = "\uf1fb";
constexpr const char* record = "\uf111";
constexpr const char* remove = "\uf014";
constexpr const char* rename = "\uf040";
constexpr const char* reset = "\uf0e2";
constexpr const char* rewind = "\uf049";
constexpr const char* rows = "\uf0ca";
constexpr const char* search = "\uf002";
constexpr const char* speed = "\uf0e4";
constexpr const char* stack = "\uf0d0";
constexpr const char* stepBack = "\uf048";
constexpr const char* stepForward = "\uf051";
constexpr const char* up = "\uf148";
constexpr const char* warning = "\uf071";
constexpr const char* wipe = "\uf0db";

}  // namespace dapple::icon
