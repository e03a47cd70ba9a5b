#include "life/engine/tile/snapshots.hpp"

#include <span>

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

/// Replaces leaves of a pattern with the cells of one board of the tiles.
class LeafPatcher {
public:
    LeafPatcher(const RowOrder& order, int board) : order_(order), board_(board) {}

    /// Gives nothing if no tree can hold both the pattern's leaves and the new ones.
    std::optional<Pattern> patch(const Pattern& pattern, std::span<LeafSource> sources)
    {
        if (sources.empty()) {
            return pattern;
        }
        if ((pattern.corner().x | pattern.corner().y) % leaf_size != 0) {
            return std::nullopt;
        }
        Rect needed = Rect::between(sources[0].index, sources[0].index);
        for (const LeafSource& source : sources) {
            needed = hull(needed, Rect::between(source.index, source.index));
        }
        NodePtr root = pattern.root();
        int level = root ? root->level : leaf_level;
        corner_ = root ? Point{static_cast<Coord>(pattern.corner().x >> leaf_level),
                               static_cast<Coord>(pattern.corner().y >> leaf_level)}
                       : needed.top_left();
        for (; !square(level).contains(needed); ++level) {
            if (level == max_node_level) {
                return std::nullopt;
            }
            const int x = needed.left < corner_.x ? 1 : 0;
            const int y = needed.top < corner_.y ? 1 : 0;
            Quarters quarters;
            quarters[x + 2 * y] = std::move(root);
            root = make_branch(level + 1, std::move(quarters));
            corner_ = corner_ - Point{x * leaves_across(level), y * leaves_across(level)};
        }
        return Pattern(patch_node(root, level, sources),
                       {Wide{corner_.x} * leaf_size, Wide{corner_.y} * leaf_size});
    }

private:
    static Coord leaves_across(int level) { return Coord{1} << (level - leaf_level); }

    Rect square(int level) const
    {
        const Coord span = leaves_across(level) - 1;
        return Rect::between(corner_, corner_ + Point{span, span});
    }

    NodePtr patch_node(const NodePtr& old, int level, std::span<LeafSource> sources) const
    {
        if (sources.empty()) {
            return old;
        }
        if (level == leaf_level) {
            const Bitmap rows = read_leaf(sources.front());
            return old && old->bitmap() == rows ? old : make_leaf(rows);
        }
        const Coord half = leaves_across(level - 1);
        const auto is_north = [&](const LeafSource& s) {
            return ((s.index.y - corner_.y) & half) == 0;
        };
        const auto is_west = [&](const LeafSource& s) {
            return ((s.index.x - corner_.x) & half) == 0;
        };
        const auto south = std::partition(sources.begin(), sources.end(), is_north);
        const std::array cuts{sources.begin(), std::partition(sources.begin(), south, is_west),
                              south, std::partition(south, sources.end(), is_west), sources.end()};
        const Quarters none;
        const Quarters& before = old ? old->quarters() : none;
        Quarters after;
        for (std::size_t i = 0; i < after.size(); ++i) {
            after[i] = patch_node(before[i], level - 1, {cuts[i], cuts[i + 1]});
        }
        return after == before ? old : make_branch(level, std::move(after));
    }

    Bitmap read_leaf(const LeafSource& source) const
    {
        // How far the leaf starts into the windows of its first tiles.
        const Point place = place_of_slot(source.slot);
        const Point start{halo_size + place.x * (leaf_size - tile_size),
                          halo_size + place.y * (leaf_size - tile_size)};
        Bitmap rows;
        const auto copy = [&](int slot, Coord first, Coord end, Coord down) {
            const Board& west = source.chunk->links[slot][board_];
            const Board& east = source.chunk->links[slot + 1][board_];
            for (Coord y = first; y < end; ++y) {
                const std::size_t word = order_.word_of(y + down);
                rows[y] = west.words[word] >> start.x | east.words[word] << (tile_size - start.x);
            }
        };
        const Coord upper_rows = halo_size + tile_size - start.y;
        copy(source.slot, 0, upper_rows, start.y);
        copy(source.slot + link_stride, upper_rows, leaf_size, start.y - tile_size);
        return rows;
    }

    const RowOrder& order_;
    int board_;
    /// The index of the root's first leaf.
    Point corner_;
};

} // namespace

void Snapshots::reset(const Planes& planes) { sides_.fill({planes, map_.chunks_freed()}); }

const Planes& Snapshots::take()
{
    const int side = map_.present_side();
    Saved& saved = sides_[side];
    const bool can_patch = saved.chunks_freed == map_.chunks_freed();
    std::vector<LeafSource> written;
    std::vector<LeafSource> all;
    if (can_patch) {
        map_.for_each_chunk(
            [&](const Chunk& chunk) { add_leaf_sources(chunk, chunk.unsaved[side], written); });
    }
    for (int plane = 0; plane < map_.planes(); ++plane) {
        LeafPatcher patcher(map_.order(), map_.present() + plane);
        auto patched = can_patch ? patcher.patch(saved.planes[plane], written) : std::nullopt;
        if (!patched && all.empty()) {
            map_.for_each_chunk(
                [&](const Chunk& chunk) { add_leaf_sources(chunk, chunk.owned, all); });
        }
        saved.planes[plane] = patched ? *patched : *patcher.patch({}, all);
    }
    map_.for_each_chunk([&](Chunk& chunk) { chunk.unsaved[side] = 0; });
    saved.chunks_freed = map_.chunks_freed();
    return saved.planes;
}

} // namespace life
