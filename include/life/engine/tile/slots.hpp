#pragma once

#include "life/core/geometry.hpp"
#include "life/engine/kernel/board.hpp"

#include <bit>

namespace life {

/// Tiles are grouped in square chunks. A chunk has a slot for each of its tiles, and a ring of
/// slots for the tiles around it.
constexpr int chunk_tiles = link_stride - 2;
constexpr int chunk_size = chunk_tiles * tile_size;
constexpr int slot_count = link_stride * link_stride;

/// A set of a chunk's slots.
__extension__ using Slots = unsigned __int128;

/// The slot of the tile at x, y in its chunk. The ring is at -1 and at chunk_tiles.
constexpr int slot_at(Coord x, Coord y) { return static_cast<int>((y + 1) * link_stride + x + 1); }
constexpr Point place_of_slot(int slot) { return {slot % link_stride - 1, slot / link_stride - 1}; }
constexpr Slots only_slot(int slot) { return Slots{1} << slot; }

constexpr Slots slots_within(const Rect& places)
{
    const Slots row = (Slots{1} << places.width()) - 1;
    Slots slots = 0;
    for (Coord y = places.top; y <= places.bottom; ++y) {
        slots |= row << slot_at(places.left, y);
    }
    return slots;
}

constexpr Slots inner_slots = slots_within({0, 0, chunk_tiles - 1, chunk_tiles - 1});

constexpr Slots slots_reached(Reach reach, int slot)
{
    return Slots{reach} << (slot - slot_at(0, 0));
}

constexpr int count_slots(Slots slots)
{
    return std::popcount(static_cast<std::uint64_t>(slots)) +
           std::popcount(static_cast<std::uint64_t>(slots >> 64));
}

/// The lowest of a set that is not empty.
constexpr int first_slot(Slots slots)
{
    const auto low = static_cast<std::uint64_t>(slots);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(slots >> 64));
}

template <class Visit>
void for_each_slot(Slots slots, Visit visit)
{
    for (; slots != 0; slots &= slots - 1) {
        visit(first_slot(slots));
    }
}

/// Chunks line up with a Pattern's leaves. They start this far before the origin, which puts it
/// near the middle of a tile: small patterns then need only that one.
constexpr Coord chunk_offset = 192;

/// Rounds down, where the operator rounds toward zero.
constexpr Coord divide_down(Coord a, Coord b) { return a / b - (a % b < 0 ? 1 : 0); }

/// The index of the tile that holds a cell.
constexpr Point tile_of(Point cell)
{
    return {divide_down(cell.x + chunk_offset, tile_size),
            divide_down(cell.y + chunk_offset, tile_size)};
}

/// The cell at the top-left of a tile's window.
constexpr Point window_corner(Point tile)
{
    return {tile.x * tile_size - chunk_offset - halo_size,
            tile.y * tile_size - chunk_offset - halo_size};
}

/// The tile's own cells, with a margin. They may lie past the coordinate range.
constexpr Rect tile_area(Point tile, Coord margin = 0)
{
    const Point first = window_corner(tile) + Point{halo_size - margin, halo_size - margin};
    const Coord span = tile_size + 2 * margin - 1;
    return {first.x, first.y, first.x + span, first.y + span};
}

constexpr Point chunk_of(Point tile)
{
    return {divide_down(tile.x, chunk_tiles), divide_down(tile.y, chunk_tiles)};
}

constexpr int slot_of(Point tile)
{
    return slot_at(tile.x & (chunk_tiles - 1), tile.y & (chunk_tiles - 1));
}

} // namespace life
