#pragma once

#include "life/core/work_scope.hpp"
#include "life/engine/byte_cells.hpp"
#include "life/world/world.hpp"

#include <unordered_map>

namespace life {

/// As Rect::grown, but past the end of the coordinate range if need be.
constexpr Rect with_margin(const Rect& area, Coord margin)
{
    return {area.left - margin, area.top - margin, area.right + margin, area.bottom + margin};
}

/// The cells of the range engine, as bitmaps of 64 by 64. Only those with a cell in them are kept.
/// On a bounded grid its coordinates start from the grid's top-left.
class RangeBoard {
public:
    struct RangeTile {
        /// As in cell_planes.hpp.
        std::vector<Bitmap> planes;
        /// The bounds of the occupied cells. Nothing for an empty tile.
        std::optional<Rect> extent;
    };

    /// About what a tile costs.
    static constexpr std::size_t tile_bytes(std::size_t planes)
    {
        return planes * sizeof(Bitmap) + 160;
    }

    /// The grid is unbounded, or a plane or plain torus with two sides. Cells off it are dropped.
    /// Throws Error if the rest do not fit the memory limit.
    void load(const World& world, std::size_t memory_limit);

    std::size_t planes() const { return plane_count(states_); }
    const auto& tiles() const { return tiles_; }
    /// A tile's index is its corner divided by 64.
    const RangeTile* find(Point index) const
    {
        const auto found = tiles_.find(index);
        return found != tiles_.end() ? &found->second : nullptr;
    }
    /// Swaps `tile` with the one at `index`, so that the caller can reuse the old one's memory.
    void exchange(Point index, RangeTile& tile);

    /// Cuts `area` along a lattice of squares of 2^level cells a side, and along the grid's edges.
    /// Calls `visit(part, offset)` for each part that is on the board or is seen across a join:
    /// `part` is where those cells are kept, and `offset` takes them to where they are seen.
    template <class Visit>
    void for_each_part(const Rect& area, int level, Visit visit) const
    {
        for_each_span(area.top, area.bottom, grid_.height, level, [&](BoardSpan rows) {
            for_each_span(area.left, area.right, grid_.width, level, [&](BoardSpan columns) {
                visit(Rect{columns.first, rows.first, columns.last, rows.last},
                      Point{columns.offset, rows.offset});
            });
        });
    }

    // In the world's coordinates.
    Cells cells();
    Count population() const;
    std::optional<Rect> bounds() const;

private:
    struct BoardSpan {
        Coord first, last, offset;
    };

    template <class Visit>
    void for_each_span(Coord from, Coord to, Coord side, int level, Visit visit) const
    {
        if (side != 0 && grid_.topology == Topology::plane) {
            from = std::max<Coord>(from, 0);
            to = std::min(to, side - 1);
        }
        Coord offset = side != 0 && from < 0 ? divide_down(from, side) * side : 0;
        while (from <= to) {
            while (side != 0 && from - offset >= side) {
                offset += side;
            }
            const Coord first = from - offset;
            Coord last = std::min(to - offset, first | ((Coord{1} << level) - 1));
            last = side != 0 ? std::min(last, side - 1) : last;
            visit(BoardSpan{first, last, offset});
            from += last - first + 1;
        }
    }

    void load_plane(std::size_t plane, const Pattern& cells);

    Grid grid_;
    Point origin_;
    int states_ = 2;
    DeferredFree<std::unordered_map<Point, RangeTile, PointHash>> tiles_;
    /// The latest snapshot, and the tiles changed since. It is dropped if that list grows too long.
    std::optional<SquareCollector> snapshot_;
    std::vector<Point> changed_;
};

} // namespace life
