#pragma once

#include "life/core/work_scope.hpp"
#include "life/engine/byte_cells.hpp"
#include "life/engine/grid_edges.hpp"
#include "life/rule/rule.hpp"

#include <unordered_map>

namespace life {

/// Bit y stands for row y of a tile.
using RowSet = std::uint64_t;

/// A tile and the ring of cells around it, row by row.
constexpr std::ptrdiff_t byte_window_side = leaf_size + 2;
/// `cell` is measured from the tile's corner.
constexpr std::ptrdiff_t byte_window_place(Point cell)
{
    return (cell.y + 1) * byte_window_side + cell.x + 1;
}

/// One cell of a Seam.
struct StateCopy {
    std::uint16_t from_square;
    std::uint16_t to_window;
};

/// 64 by 64 cells, now and one generation ago.
struct ByteTile {
    /// The rows that differ from two generations ago: anywhere, and in their first and last cells.
    struct ChangedRows {
        RowSet anywhere = 0;
        RowSet west = 0;
        RowSet east = 0;
    };

    static constexpr int link_to(Point offset)
    {
        return static_cast<int>(3 * offset.y + offset.x + 4);
    }

    /// The rows that the present step has yet to compute.
    RowSet awake = 0;
    ChangedRows changed;
    /// For each side, whether it has changed since its last snapshot.
    std::array<bool, 2> dirty{};
    Point index;
    /// The cells that are on the grid, measured from the tile's corner.
    Rect inside;
    /// The tile and those around it. Null stands for an empty one.
    std::array<ByteTile*, 9> links{};
    std::vector<Seam<StateCopy>> seams;
    std::array<ByteSquare, 2> sides;
};

/// The tiles of a world, within a memory limit.
class ByteTiles {
public:
    explicit ByteTiles(std::size_t memory_limit) : memory_limit_(memory_limit) {}

    /// Drops every tile.
    void reset(const Rule& rule);
    /// Throws Error if this many tiles, and a snapshot of them, would not fit the limit.
    void check_room(double tiles) const;

    const ByteTile* find(Point index) const;
    /// Makes the tile if it is missing. Null if it lies off the grid.
    ByteTile* at(Point index);
    /// Drops the tiles that are asleep, and empty on both sides. Gives whether there were any.
    bool drop_empty();

    std::size_t size() const { return tiles_.size(); }
    /// Whether a tile has reached past the coordinate range.
    bool at_edge_of_range() const { return at_edge_of_range_; }

    template <class Visit>
    void for_each(Visit visit)
    {
        for (auto& [index, tile] : tiles_) {
            WorkScope::check();
            visit(tile);
        }
    }

private:
    std::size_t memory_limit_;
    std::size_t bytes_per_tile_ = sizeof(ByteTile);
    Grid grid_;
    /// The grid's cells, running on past the coordinate range where it is infinite.
    Rect area_;
    DeferredFree<std::unordered_map<Point, ByteTile, PointHash>> tiles_;
    bool at_edge_of_range_ = false;
};

/// How many cells have a state with one of these bits.
std::uint64_t count_states(const ByteSquare& square, std::uint8_t bits);
/// The bounds of those cells, measured from the square's corner.
std::optional<Rect> bounds_of_states(const ByteSquare& square, std::uint8_t bits);

} // namespace life
