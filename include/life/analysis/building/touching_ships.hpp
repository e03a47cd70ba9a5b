#pragma once

#include "life/analysis/settling/ash.hpp"

namespace life {

/// The gliders and the three standard spaceships that the cells may hold, whatever those touch. No
/// two share a cell. They are only guesses, since other cells may lie in the same shape.
Ash ships_within(const Pattern& cells, OrbitCache& orbits, const Budget& budget);

} // namespace life
