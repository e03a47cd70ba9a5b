#pragma once

#include "life/console/opening.hpp"

namespace life {

/// Plays on the full screen until the player quits or the terminal goes. Returns the exit status.
int run_full_screen(const Opening& opening, const EngineOptions& engine);

} // namespace life
