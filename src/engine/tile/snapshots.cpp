#include "life/engine/tile/snapshots.hpp"

#include "life/core/pattern/leaf_patch.hpp"
#include "life/core/work_scope.hpp"
#include "life/engine/byte_cells.hpp"

namespace life {

namespace {

// A chunk is 8 tiles or 7 leaves across. So the leaf at x, y in it lies in the tiles x and x + 1
// of rows y and y + 1, and is known here by the slot of the first of them.
constexpr int chunk_leaves = chunk_size / leaf_size;
static_assert(chunk_size % leaf_size == 0 && chunk_offset % leaf_size == 0);
static_assert(chunk_leaves == chunk_tiles - 1);

struct LeafSource {
    /// The leaf's corner, divided by its size.
    Point index;
    const Chunk* chunk;
    int slot;
};

void add_leaf_sources(const Chunk& chunk, Slots tiles, std::vector<LeafSource>& sources)
{
    constexpr Slots leaf_slots = slots_within({0, 0, chunk_leaves - 1, chunk_leaves - 1});
    const Point first{chunk.index.x * chunk_leaves - chunk_offset / leaf_size,
                      chunk.index.y * chunk_leaves - chunk_offset / leaf_size};
    tiles |= tiles >> 1;
    for_each_slot((tiles | tiles >> link_stride) & leaf_slots, [&](int slot) {
        sources.push_back({first + place_of_slot(slot), &chunk, slot});
    });
}

Bitmap read_leaf(const LeafSource& source, int board, const RowOrder& order)
{
    // How far the leaf starts into the windows of its first tiles.
    const Point place = place_of_slot(source.slot);
    const Point start{halo_size + place.x * (leaf_size - tile_size),
                      halo_size + place.y * (leaf_size - tile_size)};
    Bitmap rows;
    const auto copy = [&](int slot, Coord first, Coord end, Coord down) {
        const Bitboard& west = source.chunk->links[slot][board];
        const Bitboard& east = source.chunk->links[slot + 1][board];
        for (Coord y = first; y < end; ++y) {
            const std::size_t word = order.word_of(y + down);
            rows[y] = west.words[word] >> start.x | east.words[word] << (tile_size - start.x);
        }
    };
    const Coord upper_rows = halo_size + tile_size - start.y;
    copy(source.slot, 0, upper_rows, start.y);
    copy(source.slot + link_stride, upper_rows, leaf_size, start.y - tile_size);
    return rows;
}

/// The pattern with these leaves read from the tiles' `board`. Nothing if it cannot be patched.
std::optional<Pattern> updated_from_tiles(const Pattern& pattern,
                                          const std::vector<LeafSource>& sources, int board,
                                          const RowOrder& order, ThreadPool& pool)
{
    if (!sources.empty() && (pattern.corner().x | pattern.corner().y) % leaf_size != 0) {
        return std::nullopt;
    }
    constexpr Point unchanged{min_coord, min_coord};
    constexpr std::size_t batch = 64;
    DeferredFree<std::vector<LeafPatch>> patches(sources.size(), {unchanged, nullptr});
    pool.for_each_batch(sources.size(), batch, [&](std::size_t first, std::size_t end) {
        WorkScope::check();
        for (std::size_t i = first; i < end; ++i) {
            if (i + 1 < end) {
                const LeafSource& ahead = sources[i + 1];
                ahead.chunk->links[ahead.slot + link_stride + 1][board].prefetch();
            }
            const Node* const old = leaf_at(pattern, sources[i].index);
            __builtin_prefetch(old == nullptr ? nullptr : &old->bitmap());
            const Bitmap rows = read_leaf(sources[i], board, order);
            if (rows != (old == nullptr ? empty_bitmap : old->bitmap())) {
                patches[i] = {sources[i].index, make_leaf(rows)};
            }
        }
    });
    std::erase_if(patches, [&](const LeafPatch& patch) { return patch.index == unchanged; });
    return patched(pattern, patches);
}

} // namespace

void Snapshots::reset(const Planes& planes) { sides_.fill({planes, map_.chunks_freed()}); }

const Planes& Snapshots::take()
{
    const int side = map_.present_side();
    SavedPlanes& saved = sides_[side];
    const bool can_patch = saved.chunks_freed == map_.chunks_freed();
    std::vector<LeafSource> written;
    std::vector<LeafSource> all;
    if (can_patch) {
        map_.for_each_chunk(
            [&](const Chunk& chunk) { add_leaf_sources(chunk, chunk.dirty[side], written); });
    }
    for (int plane = 0; plane < map_.planes(); ++plane) {
        const auto update = [&](const Pattern& pattern, const std::vector<LeafSource>& sources) {
            return updated_from_tiles(pattern, sources, map_.present() + plane, map_.order(),
                                      pool_);
        };
        const auto updated = can_patch ? update(saved.planes[plane], written) : std::nullopt;
        if (!updated && all.empty()) {
            map_.for_each_chunk(
                [&](const Chunk& chunk) { add_leaf_sources(chunk, chunk.owned, all); });
        }
        saved.planes[plane] = updated ? *updated : *update({}, all);
    }
    map_.for_each_chunk([&](Chunk& chunk) { chunk.dirty[side] = 0; });
    saved.chunks_freed = map_.chunks_freed();
    return saved.planes;
}

} // namespace life
