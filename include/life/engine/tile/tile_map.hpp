#pragma once

#include "life/core/work_scope.hpp"
#include "life/engine/tile/layout.hpp"
#include "life/engine/tile/rim.hpp"
#include "life/engine/tile/tile_pool.hpp"
#include "life/world/cell_numbers.hpp"

#include <unordered_map>

namespace life {

/// A square of 8 by 8 slots for tiles. It holds the links to them and their flags, as sets of
/// slots. So a tile is nothing but its boards, and one operation wakes many tiles.
struct alignas(64) Chunk {
    Slots awake = 0;
    /// The inner slots that have a tile.
    Slots owned = 0;
    /// The slots, ring included, whose tiles would have cells of the grid.
    Slots allowed = 0;
    /// The tiles that have a rim.
    Slots rimmed = 0;
    /// The tiles that may have become empty since the last sweep.
    Slots unswept = 0;
    /// For each side, the tiles written since the last snapshot of that side.
    std::array<Slots, 2> dirty{};
    /// For each side, the tiles whose entries in `populations` are up to date.
    std::array<Slots, 2> counted{};

    void note_written(int side, Slots tiles)
    {
        dirty[side] |= tiles;
        counted[side] &= ~tiles;
    }

    /// Where there is no tile, the link is to one that is always empty.
    Links links{};
    /// The chunks in the 3 by 3 square around this one, row by row, or null.
    std::array<Chunk*, 9> around{};
    /// By slot. Empty in chunks far from an edge.
    std::vector<std::unique_ptr<Rim>> rims;
    Point index;
    /// By side and slot.
    std::array<std::array<std::uint16_t, std::tuple_size_v<Links>>, 2> populations{};

    Point tile_index(int slot) const
    {
        return Point{index.x * chunk_tiles, index.y * chunk_tiles} + place_of_slot(slot);
    }
};

/// The offset of Chunk::around[i].
constexpr Point offset_around(int i) { return {i % 3 - 1, i / 3 - 1}; }

/// The tiles that exist. Each has two sides, each with a board for every plane; one side of all
/// tiles is the present and the other is the future.
class TileMap {
public:
    TileMap(const RowOrder& order, std::size_t memory_limit);

    /// Replaces every tile, and writes the planes to the present side. Their cells must be on the
    /// grid. Throws Error at the memory limit; for a pattern far past it, before making any tile.
    void load(const Planes& planes, const Grid& grid);

    const RowOrder& order() const { return order_; }
    const Grid& grid() const { return grid_; }
    int planes() const { return planes_; }
    int present_side() const { return present_side_; }
    /// The index in a tile of the first board of the present, and of the future.
    int present() const { return present_side_ * planes_; }
    int future() const { return (1 - present_side_) * planes_; }
    void swap_sides() { present_side_ = 1 - present_side_; }

    /// Finds or makes it.
    Chunk& chunk_at(Point index);
    /// The tile, or the empty one.
    const Bitboard* tile_at(Point index) const;
    /// Gives each of these inner slots a tile. Throws Error at the memory limit.
    void fill(Chunk& chunk, Slots slots);
    /// Frees those of these tiles that are empty on both sides, and the chunk if that leaves none.
    void free_empty(Chunk& chunk, Slots slots);

    template <class Visit>
    void for_each_chunk(Visit visit)
    {
        for (auto& entry : chunks_) {
            WorkScope::check();
            visit(entry.second);
        }
    }

    std::size_t tile_count() const { return tile_count_; }
    /// Grows whenever a chunk is freed.
    std::uint64_t chunks_freed() const { return chunks_freed_; }
    /// The chunks from which cells could soon leave the coordinate range.
    const std::vector<Chunk*>& outermost() const { return outermost_; }

private:
    /// `chunk` is the last one that was written to, which saves most lookups.
    void load_leaf(Point corner, const Bitmap& rows, int board_index, Chunk*& chunk);
    /// Throws Error if this many tiles cannot fit the memory limit.
    void check_room(std::uint64_t tiles) const;
    void link_new_chunk(Chunk& chunk);
    void set_link(Chunk& chunk, int slot, Bitboard* tile);
    void free_chunk(Chunk& chunk);
    std::size_t bytes_per_tile() const;

    RowOrder order_;
    std::size_t memory_limit_;
    Grid grid_;
    Rect area_;
    int planes_ = 1;
    int present_side_ = 0;

    TilePool pool_;
    Bitboard* empty_tile_ = nullptr;
    std::unordered_map<Point, Chunk, PointHash> chunks_;
    std::vector<Chunk*> outermost_;
    std::size_t tile_count_ = 0;
    std::size_t rim_count_ = 0;
    std::uint64_t chunks_freed_ = 0;
};

} // namespace life
