// The files opened or saved last, in a list on disk that all running copies share.
#pragma once

#include "base/problem.hpp"

namespace dapple {

/// Newest first. A list that is missing or unreadable is empty.
std::vector<Path> recentFiles(const Path& list);
/// Reads the list afresh, so that what another copy has added is kept.
void rememberFile(const Path& list, const Path& file);

}  // namespace dapple
