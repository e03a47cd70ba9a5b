#pragma once

#include "life/tui/screen/bars.hpp"

namespace life {

/// The keys that matter most in the game's present state.
std::vector<Hint> hints_for(const Scene& scene);

} // namespace life
