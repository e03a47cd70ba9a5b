#pragma once

#include "life/engine/kernel/bitboard.hpp"
#include "life/rule/grid.hpp"

#include <vector>

namespace life {

/// The cells that a tile's window copies from one other tile, `tile`, across a joined edge of the
/// grid. Neighbours are mutual, so that tile also sees this one.
struct Seam {
    struct CellCopy {
        std::uint8_t from_word, from_bit, to_word, to_bit;
    };

    Point tile;
    std::vector<CellCopy> copies;

    void copy_cells(const Window& from, Window& to) const;
};

/// For a tile whose window crosses a bounded grid's edge: the cells on the grid, and its seams.
struct Rim {
    Window inside;
    std::vector<Seam> seams;
};

Rim rim_of(Point tile, const Grid& grid, const RowOrder& order);

} // namespace life
