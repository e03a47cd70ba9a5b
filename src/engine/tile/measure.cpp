#include "life/engine/tile/measure.hpp"

#include "life/engine/pattern_size.hpp"

namespace life {

namespace {

std::uint64_t union_of_words(const Bitboard* boards, int count, int word)
{
    std::uint64_t cells = boards[0].words[word];
    for (int i = 1; i < count; ++i) {
        cells |= boards[i].words[word];
    }
    return cells;
}

[[gnu::always_inline]] inline std::uint64_t cells_in_tile(const Bitboard* boards, int count)
{
    std::uint64_t cells = 0;
#pragma GCC unroll 16
    for (int word = 0; word < window_size; ++word) {
        cells += std::popcount(union_of_words(boards, count, word));
    }
    return cells;
}

std::optional<Rect> bounds_in_tile(Point tile, const Bitboard* boards, int count,
                                   const RowOrder& order)
{
    Bitmap rows;
    for (int y = 0; y < window_size; ++y) {
        rows[y] = union_of_words(boards, count, order.word_of(y));
    }
    return bounds_of_bitmap(rows, window_corner(tile));
}

} // namespace

std::uint64_t count_cells(TileMap& map, int planes)
{
    std::uint64_t cells = 0;
    map.for_each_chunk([&](Chunk& chunk) {
        auto& populations = chunk.populations[map.present_side()];
        Slots& counted = chunk.counted[map.present_side()];
        for_each_slot(chunk.owned & ~counted, [&](int slot) {
            const Bitboard* const boards = chunk.links[slot] + map.present();
            // A constant count of planes leaves only the popcounts.
            populations[slot] = static_cast<std::uint16_t>(
                planes == 1 ? cells_in_tile(boards, 1) : cells_in_tile(boards, planes));
        });
        counted = chunk.owned;
        for_each_slot(chunk.owned, [&](int slot) { cells += populations[slot]; });
    });
    return cells;
}

std::optional<Rect> bounds_of_cells(TileMap& map, int planes)
{
    std::optional<Rect> bounds;
    map.for_each_chunk([&](const Chunk& chunk) {
        for_each_slot(chunk.owned, [&](int slot) {
            const Point tile = chunk.tile_index(slot);
            if (!bounds || !bounds->contains(tile_area(tile))) {
                bounds = hull(bounds, bounds_in_tile(tile, chunk.links[slot] + map.present(),
                                                     planes, map.order()));
            }
        });
    });
    return bounds;
}

bool future_leaves_range(const TileMap& map)
{
    bool leaves = false;
    for (const Chunk* chunk : map.outermost()) {
        for_each_slot(chunk->owned, [&](int slot) {
            const auto bounds = bounds_in_tile(chunk->tile_index(slot),
                                               chunk->links[slot] + map.future(), 1, map.order());
            leaves = leaves || (bounds && !whole_plane.contains(*bounds));
        });
    }
    return leaves;
}

} // namespace life
