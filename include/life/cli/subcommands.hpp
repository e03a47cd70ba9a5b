#pragma once

#include "life/cli/arguments.hpp"

namespace life {

/// Does what the command line asks, and returns the exit status.
int run_command_line(int count, const char* const* words);

/// `life search`: shows its progress, keeps its SearchFile up to date, and prints the result.
int run_search(const Invocation& call);

} // namespace life
