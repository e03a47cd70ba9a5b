#pragma once

#include <string>
#include <vector>

namespace life {

/// Has the kernel confine this thread, and those that it starts, to its terminal and the files
/// beneath these folders, with no TCP and no signals to other programs. An older kernel enforces
/// only a part of that. Returns false if the kernel has no Landlock.
bool restrict_to_folders(const std::vector<std::string>& readable, const std::string& writable);

} // namespace life
