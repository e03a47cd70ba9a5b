#include "life/engine/byte_cells.hpp"

#include "life/core/error.hpp"
#include "life/core/work_scope.hpp"
#include "life/engine/byte_words.hpp"

#include <cstring>
#include <unordered_set>

namespace life {

ByteSquare square_from_bitmaps(std::span<const Bitmap> planes)
{
    ByteSquare square;
    for (int y = 0; y < leaf_size; ++y) {
        std::uint64_t occupied = 0;
        for (const Bitmap& plane : planes) {
            occupied |= plane[y];
        }
        for (int x = 0; x < leaf_size && occupied >> x != 0; x += 8) {
            std::uint64_t eight = bits_to_bytes(occupied >> x);
            for (std::size_t plane = 1; plane < planes.size(); ++plane) {
                eight += bits_to_bytes(planes[plane][y] >> x) << (plane - 1);
            }
            std::memcpy(square.row(y) + x, &eight, sizeof eight);
        }
    }
    return square;
}

void square_to_bitmaps(const ByteSquare& square, std::span<Bitmap> planes)
{
    std::ranges::fill(planes, Bitmap{});
    for (int y = 0; y < leaf_size; ++y) {
        for (int x = 0; x < leaf_size; x += 8) {
            std::uint64_t eight = 0;
            std::memcpy(&eight, square.row(y) + x, sizeof eight);
            if (eight == 0) {
                continue;
            }
            const std::uint64_t occupied = nonzero_bytes(eight);
            const std::uint64_t numbers = eight - occupied;
            planes[0][y] |= bytes_to_bits(occupied ^ nonzero_bytes(numbers)) << x;
            for (std::size_t plane = 1; plane < planes.size(); ++plane) {
                planes[plane][y] |= bytes_to_bits(numbers >> (plane - 1)) << x;
            }
        }
    }
}

void for_each_square(const Cells& cells,
                     const std::function<void(Point index, const ByteSquare&)>& visit)
{
    const Planes planes = planes_of(cells);
    std::vector<Bitmap> bitmaps(planes.size());
    DeferredFree<std::unordered_set<Point, PointHash>> seen;
    const auto visit_once = [&](Point index) {
        if (!seen.insert(index).second) {
            return;
        }
        for (std::size_t plane = 0; plane < planes.size(); ++plane) {
            bitmaps[plane] = planes[plane].read(square_area(index).top_left());
        }
        if (std::ranges::any_of(bitmaps, [](const Bitmap& rows) { return rows != empty_bitmap; })) {
            visit(index, square_from_bitmaps(bitmaps));
        }
    };
    for (const Pattern& plane : planes) {
        // A leaf that is not aligned with the squares lies in up to four of them.
        plane.for_each_leaf([&](Point corner, const Bitmap&) {
            const Point first = square_index_of(corner);
            const Point last = square_index_of(corner + Point{leaf_size - 1, leaf_size - 1});
            for (Coord y = first.y; y <= last.y; ++y) {
                for (Coord x = first.x; x <= last.x; ++x) {
                    visit_once({x, y});
                }
            }
        });
    }
}

void SquareCollector::set(Point index, const ByteSquare& square)
{
    std::array<Bitmap, most_planes> bitmaps;
    square_to_bitmaps(square, std::span(bitmaps).first(planes_.size()));
    set(index, bitmaps);
}

void SquareCollector::set(Point index, std::span<const Bitmap> bitmaps)
{
    WorkScope::check();
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
        const Node* const old = leaf_at(planes_[plane], index);
        if (bitmaps[plane] != (old != nullptr ? old->bitmap() : empty_bitmap)) {
            patches_[plane].push_back({index, make_leaf(bitmaps[plane])});
        }
    }
}

Cells SquareCollector::cells()
{
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
        auto patches = std::move(patches_[plane]);
        std::optional<Pattern> next = patched(planes_[plane], patches);
        if (!next) {
            // The old root cannot grow that far, so rebuild the plane from all of its leaves.
            std::unordered_set<Point, PointHash> replaced;
            for (const LeafPatch& patch : patches) {
                replaced.insert(patch.index);
            }
            planes_[plane].for_each_leaf([&](Point corner, const Bitmap& rows) {
                if (!replaced.contains(square_index_of(corner))) {
                    patches.push_back({square_index_of(corner), make_leaf(rows)});
                }
            });
            next = patched({}, patches);
        }
        if (!next) {
            throw range_error();
        }
        planes_[plane] = std::move(*next);
    }
    return cells_from_planes(planes_);
}

} // namespace life
