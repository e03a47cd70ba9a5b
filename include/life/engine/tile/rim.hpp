#pragma once

#include "life/engine/grid_edges.hpp"
#include "life/engine/kernel/bitboard.hpp"

#include <vector>

namespace life {

/// One cell of a Seam.
struct CellCopy {
    std::uint8_t from_word, from_bit, to_word, to_bit;
};

void copy_cells(const Seam<CellCopy>& seam, const Window& from, Window& to);

/// For a tile whose window crosses a bounded grid's edge: the cells on the grid, and its seams.
struct Rim {
    Window inside;
    std::vector<Seam<CellCopy>> seams;
};

Rim rim_of(Point tile, const Grid& grid, const RowOrder& order);

} // namespace life
