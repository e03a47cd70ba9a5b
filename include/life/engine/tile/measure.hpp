#pragma once

#include "life/engine/tile/tile_map.hpp"

namespace life {

// These two take the union of the first `planes` planes of the present.
std::uint64_t count_cells(TileMap& map, int planes);
std::optional<Rect> bounds_of_cells(TileMap& map, int planes);

/// Whether the future has a live cell outside the coordinate range.
bool future_leaves_range(const TileMap& map);

} // namespace life
