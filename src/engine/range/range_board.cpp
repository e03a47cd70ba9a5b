#include "life/engine/range/range_board.hpp"

#include "life/core/error.hpp"
#include "life/engine/pattern_size.hpp"
#include "life/world/cell_planes.hpp"

#include <bit>
#include <utility>

namespace life {

void RangeBoard::load(const World& world, std::size_t memory_limit)
{
    grid_ = world.rule.grid;
    origin_ = grid_.bounded() ? grid_.area().top_left() : Point{};
    states_ = world.rule.states();
    tiles_.clear();
    snapshot_.reset();
    Planes loaded = planes_of(world.cells);
    loaded.resize(planes());
    for (std::size_t plane = 0; plane < planes(); ++plane) {
        const Pattern cells =
            loaded[plane].cropped(grid_.area()).translated(WidePoint{} - widen(origin_));
        const std::size_t most_tiles = memory_limit / tile_bytes(planes());
        if (tiles_.size() > most_tiles || size_of(cells).blocks > static_cast<double>(most_tiles)) {
            throw memory_error("the pattern", memory_limit);
        }
        load_plane(plane, cells);
    }
}

void RangeBoard::load_plane(std::size_t plane, const Pattern& cells)
{
    cells.for_each_leaf([&](Point corner, const Bitmap& leaf) {
        WorkScope::check();
        for_each_part(*bounds_of_bitmap(leaf, corner), leaf_level, [&](const Rect& part, Point) {
            const Point index = square_index_of(part.top_left());
            const Point tile_corner = square_area(index).top_left();
            const Bitmap rows = tile_corner == corner ? leaf : cells.read(tile_corner);
            if (const auto extent = bounds_of_bitmap(rows, tile_corner)) {
                RangeTile& tile = tiles_[index];
                tile.planes.resize(planes());
                tile.planes[plane] = rows;
                tile.extent = hull(tile.extent, extent);
            }
        });
    });
}

void RangeBoard::exchange(Point index, RangeTile& tile)
{
    if (tile.extent) {
        std::swap(tiles_[index], tile);
    } else if (const auto old = tiles_.find(index); old != tiles_.end()) {
        std::swap(old->second, tile);
        tiles_.erase(old);
    }
    if (changed_.size() > tiles_.size()) {
        snapshot_.reset();
    }
    if (snapshot_) {
        changed_.push_back(index);
    }
}

Cells RangeBoard::cells()
{
    // If this fails half way, the next try starts afresh.
    std::optional<SquareCollector> collector = std::exchange(snapshot_, std::nullopt);
    if (collector) {
        static constexpr std::array<Bitmap, most_planes> no_planes{};
        std::ranges::sort(changed_);
        changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
        for (const Point index : changed_) {
            const RangeTile* tile = find(index);
            collector->set(index,
                           tile != nullptr ? std::span<const Bitmap>(tile->planes) : no_planes);
        }
    } else {
        collector.emplace(states_);
        for (const auto& [index, tile] : tiles_) {
            collector->set(index, tile.planes);
        }
    }
    const Cells cells = collector->cells();
    snapshot_ = std::move(collector);
    changed_.clear();
    return cells.moved(origin_);
}

Count RangeBoard::population() const
{
    std::uint64_t cells = 0;
    for (const auto& [index, tile] : tiles_) {
        for (int y = 0; y < leaf_size; ++y) {
            std::uint64_t occupied = 0;
            for (const Bitmap& plane : tile.planes) {
                occupied |= plane[y];
            }
            cells += std::popcount(occupied);
        }
    }
    return cells;
}

std::optional<Rect> RangeBoard::bounds() const
{
    std::optional<Rect> all;
    for (const auto& [index, tile] : tiles_) {
        all = hull(all, tile.extent);
    }
    return all ? std::optional(all->moved(origin_)) : std::nullopt;
}

} // namespace life
