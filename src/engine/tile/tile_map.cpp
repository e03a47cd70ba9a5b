#include "life/engine/tile/tile_map.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern/node.hpp"
#include "life/engine/grid_edges.hpp"
#include "life/engine/pattern_size.hpp"
#include "life/system/machine.hpp"

namespace life {

namespace {

constexpr Rect all_slot_places{-1, -1, chunk_tiles, chunk_tiles};

} // namespace

TileMap::TileMap(const RowOrder& order, std::size_t memory_limit)
    : order_(order), memory_limit_(std::min(memory_limit, available_memory()))
{
}

void TileMap::load(const Planes& planes, const Grid& grid)
{
    grid_ = grid;
    area_ = unclamped_area(grid);
    planes_ = static_cast<int>(planes.size());
    chunks_.clear();
    outermost_.clear();
    tile_count_ = 0;
    rim_count_ = 0;
    pool_.reset(2 * planes_);
    empty_tile_ = pool_.take();
    for (const Pattern& plane : planes) {
        check_room(static_cast<std::uint64_t>(std::min(size_of(plane).blocks, 1e18)));
    }
    Chunk* chunk = nullptr;
    for (int plane = 0; plane < planes_; ++plane) {
        planes[plane].for_each_leaf([&](Point corner, const Bitmap& rows) {
            load_leaf(corner, rows, present() + plane, chunk);
        });
    }
    pool_.trim();
}

void TileMap::load_leaf(Point corner, const Bitmap& rows, int board_index, Chunk*& chunk)
{
    const Point first = tile_of(corner);
    const Point last = tile_of(corner + Point{leaf_size - 1, leaf_size - 1});
    for (Coord y = first.y; y <= last.y; ++y) {
        // The rows of the leaf that fall in this row of tiles.
        const Coord down = corner.y - window_corner({0, y}).y;
        const Coord top = std::max<Coord>(0, halo_size - down);
        const Coord end = std::min<Coord>(leaf_size, halo_size + tile_size - down);
        std::uint64_t columns = 0;
        for (Coord row = top; row < end; ++row) {
            columns |= rows[row];
        }
        for (Coord x = first.x; x <= last.x; ++x) {
            const auto across = static_cast<int>(corner.x - window_corner({x, 0}).x);
            const std::uint64_t taken =
                across >= 0 ? own_columns >> across : own_columns << -across;
            if ((columns & taken) == 0) {
                continue;
            }
            const Point tile{x, y};
            if (chunk == nullptr || chunk->index != chunk_of(tile)) {
                chunk = &chunk_at(chunk_of(tile));
            }
            fill(*chunk, only_slot(slot_of(tile)));
            Bitboard& board = chunk->links[slot_of(tile)][board_index];
            for (Coord row = top; row < end; ++row) {
                board.words[order_.word_of(row + down)] |=
                    std::rotl(rows[row] & taken, across & (window_size - 1));
            }
            board.copy_edges(order_);
        }
    }
}

std::size_t TileMap::bytes_per_tile() const
{
    // This leaves room for a snapshot, without which the world could not be saved.
    return planes_ * (2 * sizeof(Bitboard) + sizeof(LeafNode));
}

void TileMap::check_room(std::uint64_t tiles) const
{
    constexpr std::size_t bytes_per_rim = sizeof(Rim) + 2 * window_size * sizeof(CellCopy);
    const std::size_t other_bytes = chunks_.size() * sizeof(Chunk) + rim_count_ * bytes_per_rim;
    if (Wide{tiles} * bytes_per_tile() + other_bytes > Wide{memory_limit_}) {
        throw memory_error("the pattern", memory_limit_);
    }
}

Chunk& TileMap::chunk_at(Point index)
{
    const auto [entry, is_new] = chunks_.try_emplace(index);
    Chunk& chunk = entry->second;
    if (!is_new) {
        return chunk;
    }
    chunk.index = index;
    const Point first = chunk.tile_index(slot_at(0, 0));
    const Rect grid_places =
        Rect::between(tile_of(area_.top_left()) - first, tile_of(area_.bottom_right()) - first);
    if (const auto places = overlap(grid_places, all_slot_places)) {
        chunk.allowed = slots_within(*places);
    }
    if (!whole_plane.contains(tile_area(first, 2 * chunk_size))) {
        outermost_.push_back(&chunk);
    }
    link_new_chunk(chunk);
    return chunk;
}

void TileMap::link_new_chunk(Chunk& chunk)
{
    chunk.links.fill(empty_tile_);
    for (int i = 0; i < 9; ++i) {
        const Point offset = offset_around(i);
        const auto found = chunks_.find(chunk.index + offset);
        if (found == chunks_.end()) {
            continue;
        }
        Chunk& other = found->second;
        chunk.around[i] = &other;
        other.around[8 - i] = &chunk;
        const Point shift{offset.x * chunk_tiles, offset.y * chunk_tiles};
        for_each_slot(other.owned, [&](int slot) {
            if (const Point place = place_of_slot(slot) + shift; all_slot_places.contains(place)) {
                chunk.links[slot_at(place.x, place.y)] = other.links[slot];
            }
        });
    }
}

const Bitboard* TileMap::tile_at(Point index) const
{
    const auto found = chunks_.find(chunk_of(index));
    return found == chunks_.end() ? empty_tile_ : found->second.links[slot_of(index)];
}

void TileMap::set_link(Chunk& chunk, int slot, Bitboard* tile)
{
    for (int i = 0; i < 9; ++i) {
        const Point offset = offset_around(i);
        const Point place =
            place_of_slot(slot) - Point{offset.x * chunk_tiles, offset.y * chunk_tiles};
        if (chunk.around[i] != nullptr && all_slot_places.contains(place)) {
            chunk.around[i]->links[slot_at(place.x, place.y)] = tile;
        }
    }
}

void TileMap::fill(Chunk& chunk, Slots slots)
{
    for_each_slot(slots & ~chunk.owned, [&](int slot) {
        check_room(tile_count_ + 1);
        const Point index = chunk.tile_index(slot);
        if (!area_.contains(tile_area(index, halo_size))) {
            chunk.rims.resize(slot_count);
            chunk.rims[slot] = std::make_unique<Rim>(rim_of(index, grid_, order_));
            chunk.rimmed |= only_slot(slot);
            ++rim_count_;
        }
        set_link(chunk, slot, pool_.take());
        chunk.owned |= only_slot(slot);
        ++tile_count_;
    });
}

void TileMap::free_empty(Chunk& chunk, Slots slots)
{
    for_each_slot(slots & chunk.owned, [&](int slot) {
        Bitboard* const tile = chunk.links[slot];
        if (std::any_of(tile, tile + 2 * planes_,
                        [](const Bitboard& board) { return board.columns() != 0; })) {
            return;
        }
        pool_.give_back(tile);
        set_link(chunk, slot, empty_tile_);
        if ((chunk.rimmed & only_slot(slot)) != 0) {
            chunk.rims[slot].reset();
            --rim_count_;
        }
        chunk.owned &= ~only_slot(slot);
        chunk.rimmed &= ~only_slot(slot);
        --tile_count_;
    });
    if (chunk.owned == 0) {
        free_chunk(chunk);
    }
}

void TileMap::free_chunk(Chunk& chunk)
{
    for (int i = 0; i < 9; ++i) {
        if (Chunk* const other = chunk.around[i]) {
            other->around[8 - i] = nullptr;
        }
    }
    std::erase(outermost_, &chunk);
    chunks_.erase(Point{chunk.index});
    ++chunks_freed_;
}

} // namespace life
