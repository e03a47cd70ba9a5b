#pragma once

#include "life/cli/arguments.hpp"

namespace life {

/// Runs any form but `play`, and returns the exit status.
int run_subcommand(const Invocation& call);

/// `life search`: shows its progress, keeps its SearchFile up to date, and prints the result.
int run_search(const Invocation& call);

} // namespace life
