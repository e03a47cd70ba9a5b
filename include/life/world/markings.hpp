#pragma once

#include "life/world/world.hpp"

namespace life {

// Markings are the extra states of History and Super rules. Under other rules a world has none.

/// The live cells alone, under the plain rule.
World without_markings(World world);
/// Clears the envelope: the markings of cells that were once live. Other markings stay.
World without_envelope(World world);
/// Boundary cells kill their neighbours, so with them the plain rule would give another future.
bool has_boundary_cells(const World& world);
/// For work on the live cells alone: a warning if there are boundary cells.
std::vector<std::string> boundary_warnings(const World& world);
/// As without_markings, but a world that has boundary cells is returned unchanged.
World without_idle_markings(const World& world);

/// The dead cells that a player has marked (state 4).
Pattern marked_dead_cells(const World& world);

/// Marked cells in which just these are live. A place that is marked stays so, alive or dead.
Cells with_live_cells(const Cells& marked, const Pattern& live);

/// Converts cells of the rule `from` to the rule `to`, dropping the markings that `to` lacks.
Cells with_markings_of(const Rule& to, const Cells& cells, const Rule& from);

} // namespace life
