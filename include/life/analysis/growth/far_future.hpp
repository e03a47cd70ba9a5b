#pragma once

#include "life/engine/engine.hpp"

// These run a copy of a growing world far ahead on HashLife. They give up on chaos, which it cannot
// take far, and on rules that it cannot run. They throw Cancelled if the budget runs out.

namespace life {

/// The generations, up to `limit`, after which the population has twice in a row been fourfold in
/// twice the time.
std::optional<std::uint64_t> quadratic_growth_seen(const World& world, std::uint64_t limit,
                                                   const EngineOptions& options,
                                                   const Budget& budget);

/// Whether the world's gain in population over `period` is seen to be different, once there has
/// been time for a glider to overtake anything in it.
bool growth_changes_later(const World& world, std::uint64_t period, const EngineOptions& options,
                          const Budget& budget);

} // namespace life
