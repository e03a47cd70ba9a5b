#pragma once

namespace life {

/// Does what the command line asks, and returns the exit status.
int run_command_line(int count, const char* const* words);

} // namespace life
