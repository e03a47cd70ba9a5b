#pragma once

#include "life/engine/engine.hpp"

// Each runs a copy to find the fewest ticks after which something holds, which may be none. It
// throws Error if it finds no such time, saying how far it looked, and Cancelled if the budget runs
// out.

namespace life {

/// Under a rule that has no census, a world has settled when it repeats as a whole.
Count ticks_until_settled(const World& world, const EngineOptions& options, const Budget& budget);

enum class Crossing { below, above };
Count ticks_until_population(const World& world, Crossing crossing, const Count& bound,
                             const EngineOptions& options, const Budget& budget);

} // namespace life
