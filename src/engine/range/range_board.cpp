#include "life/engine/range/range_board.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern/leaf_patch.hpp"
#include "life/engine/pattern_size.hpp"
#include "life/world/cell_planes.hpp"

#include <bit>

namespace life {

void RangeBoard::load(const World& world, std::size_t memory_limit)
{
    grid_ = world.rule.grid;
    origin_ = grid_.bounded() ? grid_.area().top_left() : Point{};
    planes_ = plane_count(world.rule.states());
    tiles_.clear();
    snapshot_.reset();
    Planes planes = planes_of(world.cells);
    planes.resize(planes_);
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        const Pattern cells =
            planes[plane].cropped(grid_.area()).translated(WidePoint{} - widen(origin_));
        const std::size_t most_tiles = memory_limit / tile_bytes(planes_);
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
            const Point index{part.left >> leaf_level, part.top >> leaf_level};
            const Point tile_corner{index.x * leaf_size, index.y * leaf_size};
            const Bitmap rows = tile_corner == corner ? leaf : cells.read(tile_corner);
            if (const auto extent = bounds_of_bitmap(rows, tile_corner)) {
                RangeTile& tile = tiles_[index];
                tile.planes.resize(planes_);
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

std::optional<Planes> RangeBoard::patched_snapshot(const Planes& base) const
{
    Planes planes;
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        DeferredFree<std::vector<LeafPatch>> patches;
        for (const Point index : changed_) {
            WorkScope::check();
            const RangeTile* tile = find(index);
            patches.push_back({index, tile != nullptr ? make_leaf(tile->planes[plane]) : nullptr});
        }
        const std::optional<Pattern> pattern = patched(base[plane], patches);
        if (!pattern) {
            return std::nullopt;
        }
        planes.push_back(*pattern);
    }
    return planes;
}

Cells RangeBoard::cells()
{
    if (snapshot_) {
        std::ranges::sort(changed_);
        changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
        snapshot_ = patched_snapshot(*snapshot_);
    }
    if (!snapshot_) {
        changed_.clear();
        for (const auto& entry : tiles_) {
            changed_.push_back(entry.first);
        }
        snapshot_ = patched_snapshot(Planes(planes_));
    }
    if (!snapshot_) {
        throw range_error();
    }
    changed_.clear();
    return cells_from_planes(*snapshot_).mapped([&](const Pattern& plane) {
        return plane.translated(widen(origin_));
    });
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
