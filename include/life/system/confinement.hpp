#pragma once

#include <string>

namespace life {

/// The part of become_guest() that the operating system enforces, and so binds libraries too. It
/// trims the environment, lowers the priority, turns off core dumps and ^Z, and ends the process
/// when its output closes. With Landlock, the process also can start no program, use no TCP port,
/// write only in `own_folder` ("" for none) and read little else.
void confine_process(const std::string& own_folder);

} // namespace life
