#pragma once

#include "life/rule/grid.hpp"

#include <algorithm>
#include <vector>

namespace life {

/// As Grid::area(), but an infinite side runs on past the coordinate range, so that an engine can
/// notice a pattern leaving the range.
inline Rect unclamped_area(const Grid& grid)
{
    constexpr Coord far = max_coord + 8192;
    const Rect area = grid.area();
    return {grid.width != 0 ? area.left : -far, grid.height != 0 ? area.top : -far,
            grid.width != 0 ? area.right : far, grid.height != 0 ? area.bottom : far};
}

/// The cells that a tile's window copies from one other tile, `source`, across a joined edge of the
/// grid. Neighbours are mutual, so that tile also sees this one.
template <class Copy>
struct Seam {
    Point source;
    std::vector<Copy> copies;
};

/// The seams of a tile, whose part of the grid is `cells`. `index_of` gives the index of the tile
/// that holds a cell. `make_copy(from, to)` describes the copy of a cell to a place off the grid.
template <class Copy, class MakeCopy>
std::vector<Seam<Copy>> seams_of(const Rect& cells, const Grid& grid, Point (*index_of)(Point),
                                 MakeCopy make_copy)
{
    const Rect area = unclamped_area(grid);
    std::vector<Seam<Copy>> seams;
    for (Coord y = cells.top - 1; y <= cells.bottom + 1; ++y) {
        const bool whole_row = y < cells.top || y > cells.bottom;
        const Coord stride = whole_row ? 1 : cells.right - cells.left + 2;
        for (Coord x = cells.left - 1; x <= cells.right + 1; x += stride) {
            const Point to{x, y};
            if (const auto from = area.contains(to) ? std::nullopt : grid.cell_at(to)) {
                auto seam = std::ranges::find(seams, index_of(*from), &Seam<Copy>::source);
                if (seam == seams.end()) {
                    seam = seams.insert(seam, {index_of(*from), {}});
                }
                seam->copies.push_back(make_copy(*from, to));
            }
        }
    }
    return seams;
}

} // namespace life
