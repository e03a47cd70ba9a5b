#pragma once

#include <string>

namespace life {

/// What become_guest asks of the operating system, so that libraries are held to it too: an
/// environment with nothing that names a file, low priority, no core dump, no stop from the
/// keyboard, and an end when the guest has gone. Where the kernel has Landlock, the process can
/// then start no program, use no TCP port, write only in `own_folder` and read little else. That
/// folder may be empty.
void confine_process(const std::string& own_folder);

} // namespace life
