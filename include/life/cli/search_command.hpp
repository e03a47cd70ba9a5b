#pragma once

#include "life/cli/arguments.hpp"

namespace life {

/// `life search`: shows its progress, keeps its SearchFile up to date, and prints the result.
int run_search(const Invocation& call);

} // namespace life
