// dapple [FILE...] [options]
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/scene_options.hpp"
#include "import/open.hpp"
#include "platform/folders.hpp"
#include "platform/watchdog.hpp"
#include "scene/owners.hpp"
#include "ui/run_window.hpp"

namespace dapple {
namespace {

/// A first argument that is no file and no scene, but nearly a command, is a slip of the keys.
void refuseMisspeltCommand(const Arguments& arguments, Library& library) {
    if (arguments.empty() || arguments[0].starts_with('-')) return;
    const std::string nearest = suggestion(arguments[0], commandNames());
    if (!nearest.empty() && !attempt([&] { return fileToOpen(arguments[0], library); }).value)
        throw UsageError{fmt::format("unknown command '{}'{}", arguments[0], nearest)};
}

}  // namespace

int windowCommand(const Arguments& arguments) {
    Library library{dataFolder()};
    refuseMisspeltCommand(arguments, library);
    SceneOptions options;
    bool version = false;
    CommandLine line{"dapple",
                     "Dapple, a real-time shader lab. With no command it opens its window.",
                     commandSummaries()};
    line.flag("--version", version, "Print the version and exit");
    addSceneOptions(line, options);
    if (!line.parse(arguments)) return statusDone;
    if (version) {
        fmt::print("dapple {}\n", DAPPLE_VERSION);
        return statusDone;
    }
    if (!options.namesContent()) options.files = {"welcome"};
    const Watchdog watchdog{std::nullopt};
    BuiltScene built = buildScene(options, library);
    const bool imported = !options.files.empty() && extensionOf(options.files[0]) == ".glib";
    runWindow(library, {std::move(built.scene), built.sceneFile, built.warnings, options.plan(),
                        imported ? normalPath(options.files[0]) : Path{},
                        options.files.empty() ? "" : shortName(options.files[0])});
    return statusDone;
}

}  // namespace dapple
