#pragma once

#include "life/world/cells.hpp"

#include <bit>

namespace life {

// Cells as bit planes, for the code that must take them in bulk: engines, and readers and writers
// of files. Plane 0 holds the cells in state 1. The others are the binary digits of state - 1.

/// Gives at least plane 0, and leaves out empty planes at the end.
Planes planes_of(const Cells& cells);
Cells cells_from_planes(Planes planes);

constexpr std::size_t plane_count(int states)
{
    return 1 + std::bit_width(static_cast<unsigned>(states - 2));
}

constexpr bool in_plane(unsigned state, std::size_t plane)
{
    return state != 0 && (plane == 0 ? state == 1 : ((state - 1) >> (plane - 1) & 1) != 0);
}

} // namespace life
