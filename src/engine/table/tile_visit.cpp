#include "life/engine/table/tile_visit.hpp"

#include <cstring>

namespace life {

void TileVisitor::visit(ByteTile& tile, int present, const ByteTiles& tiles,
                        const TreeKernel& kernel)
{
    gather(tile, present, tiles);
    RowSet rows = tile.awake & UINT64_MAX >> (leaf_size - tile.inside.height()) << tile.inside.top;
    while (rows != 0) {
        const int top = std::countr_zero(rows);
        const int height = std::countr_one(rows >> top);
        const std::ptrdiff_t first = byte_window_place({0, top});
        kernel.evolve(&cells_[first], byte_window_side, height * byte_window_side - 2,
                      &next_[first]);
        keep_rows(tile, 1 - present, top, top + height);
        rows &= rows + (RowSet{1} << top);
    }
    tile.awake = 0;
    tile.dirty[1 - present] |= tile.changed.anywhere != 0;
}

void TileVisitor::gather(const ByteTile& tile, int present, const ByteTiles& tiles)
{
    static constexpr ByteSquare empty;
    const auto square = [&](Point offset) -> const ByteSquare& {
        const ByteTile* const other = tile.links[ByteTile::link_to(offset)];
        return other != nullptr ? other->sides[present] : empty;
    };
    const auto copy_rows = [&](Coord down, RowSet rows) {
        const ByteSquare& west = square({-1, down});
        const ByteSquare& middle = square({0, down});
        const ByteSquare& east = square({1, down});
        for (; rows != 0; rows &= rows - 1) {
            const int y = std::countr_zero(rows);
            std::uint8_t* const row = &cells_[byte_window_place({0, y + down * leaf_size})];
            row[-1] = west.row(y)[leaf_size - 1];
            std::memcpy(row, middle.row(y), leaf_size);
            row[leaf_size] = east.row(y)[0];
        }
    };
    copy_rows(-1, tile.awake << (leaf_size - 1));
    copy_rows(0, with_adjacent_rows(tile.awake));
    copy_rows(1, tile.awake >> (leaf_size - 1));
    for (const Seam<StateCopy>& seam : tile.seams) {
        const ByteTile* const source = tiles.find(seam.source);
        const ByteSquare& from = source != nullptr ? source->sides[present] : empty;
        for (const StateCopy copy : seam.copies) {
            cells_[copy.to_window] = from.states[copy.from_square];
        }
    }
}

void TileVisitor::keep_rows(ByteTile& tile, int side, int top, int end)
{
    for (int y = top; y < end && tile.inside.width() != leaf_size; ++y) {
        std::uint8_t* const next = &next_[byte_window_place({0, y})];
        std::fill(next, next + tile.inside.left, 0);
        std::fill(next + tile.inside.right + 1, next + leaf_size, 0);
    }
    // The compiler turns this into the baseline's vectors, such as SSE2.
    using Piece [[gnu::vector_size(16)]] = std::uint64_t;
    constexpr int pieces = leaf_size / sizeof(Piece);
    ByteTile::ChangedRows changed = tile.changed;
    for (int y = top; y < end; ++y) {
        const std::uint8_t* const next = &next_[byte_window_place({0, y})];
        std::uint8_t* const row = tile.sides[side].row(y);
        changed.west |= RowSet{row[0] != next[0]} << y;
        changed.east |= RowSet{row[leaf_size - 1] != next[leaf_size - 1]} << y;
        Piece difference{};
#pragma GCC unroll 4
        for (int i = 0; i < pieces; ++i) {
            Piece before;
            Piece after;
            std::memcpy(&before, row + i * sizeof(Piece), sizeof(Piece));
            std::memcpy(&after, next + i * sizeof(Piece), sizeof(Piece));
            std::memcpy(row + i * sizeof(Piece), &after, sizeof(Piece));
            difference |= before ^ after;
        }
        changed.anywhere |= RowSet{(difference[0] | difference[1]) != 0} << y;
    }
    tile.changed = changed;
}

} // namespace life
