#include "life/core/pattern/viewport.hpp"

#include <bit>

namespace life {
namespace {

class Sampler {
public:
    explicit Sampler(const Viewport& viewport) : viewport_(viewport), pixels_(viewport.size()) {}

    void add(const NodePtr& node, WidePoint corner)
    {
        if (!node) {
            return;
        }
        const WidePoint first = pixel_of(corner + WidePoint{node->extent.left, node->extent.top});
        const WidePoint last =
            pixel_of(corner + WidePoint{node->extent.right, node->extent.bottom});
        if (last.x < 0 || last.y < 0 || first.x >= viewport_.width || first.y >= viewport_.height) {
            return;
        }
        // A node that is smaller than a pixel counts wholly for the pixel at its middle, even if it
        // straddles two. Splitting such nodes exactly could mean visiting every leaf of the
        // pattern.
        if (first == last || node->level < viewport_.shift) {
            const WidePoint middle{(Wide{node->extent.left} + node->extent.right) / 2,
                                   (Wide{node->extent.top} + node->extent.bottom) / 2};
            add_to_pixel(pixel_of(corner + middle), node->population.to_double());
        } else if (node->is_leaf() && viewport_.shift <= 2) {
            add_cells(node->bitmap(), corner);
        } else if (node->is_leaf()) {
            add_leaf(node->bitmap(), corner);
        } else {
            for (int i = 0; i < 4; ++i) {
                add(node->quarters()[i], quarter_corner(corner, node->level, i));
            }
        }
    }

    std::vector<float> take() { return std::move(pixels_); }

private:
    WidePoint pixel_of(WidePoint cell) const
    {
        return WidePoint{cell.x >> viewport_.shift, cell.y >> viewport_.shift} -
               widen(viewport_.corner);
    }

    void add_to_pixel(WidePoint pixel, double cells)
    {
        if (pixel.x >= 0 && pixel.y >= 0 && pixel.x < viewport_.width &&
            pixel.y < viewport_.height) {
            pixels_[static_cast<std::size_t>(pixel.y * viewport_.width + pixel.x)] +=
                static_cast<float>(cells);
        }
    }

    /// Adds the cells one at a time, which is quickest when a pixel covers only a few.
    void add_cells(const Bitmap& rows, WidePoint corner)
    {
        const int shift = viewport_.shift;
        const auto left = static_cast<Coord>(corner.x - (Wide{viewport_.corner.x} << shift));
        const auto top = static_cast<Coord>(corner.y - (Wide{viewport_.corner.y} << shift));
        const Coord width = Coord{viewport_.width} << shift;
        const auto from = [](Coord bit) {
            return bit >= leaf_size ? 0 : UINT64_MAX << std::max<Coord>(bit, 0);
        };
        const std::uint64_t inside = from(-left) & ~from(width - left);
        const Coord end = std::min<Coord>(leaf_size, (Coord{viewport_.height} << shift) - top);
        for (Coord y = std::max<Coord>(-top, 0); y < end; ++y) {
            float* row = pixels_.data() + ((top + y) >> shift) * viewport_.width;
            for (std::uint64_t cells = rows[y] & inside; cells != 0; cells &= cells - 1) {
                row[(left + std::countr_zero(cells)) >> shift] += 1;
            }
        }
    }

    /// How many cells there are along one axis from `cell` to the end of its pixel, or to the end
    /// of the leaf if that comes first.
    int span_from(Wide leaf_corner, int cell) const
    {
        const int side = 1 << viewport_.shift;
        const auto into_pixel = static_cast<int>((leaf_corner + cell) & (side - 1));
        return std::min(side - into_pixel, leaf_size - cell);
    }

    void add_leaf(const Bitmap& rows, WidePoint corner)
    {
        for (int top = 0, height = 0; top < leaf_size; top += height) {
            height = span_from(corner.y, top);
            std::uint64_t columns = 0;
            for (int y = top; y < top + height; ++y) {
                columns |= rows[y];
            }
            while (columns != 0) {
                const int left = std::countr_zero(columns);
                const auto mask = UINT64_MAX >> (leaf_size - span_from(corner.x, left)) << left;
                int cells = 0;
                for (int y = top; y < top + height; ++y) {
                    cells += std::popcount(rows[y] & mask);
                }
                add_to_pixel(pixel_of(corner + WidePoint{left, top}), cells);
                columns &= ~mask;
            }
        }
    }

    Viewport viewport_;
    std::vector<float> pixels_;
};

} // namespace

std::vector<float> sample(const Pattern& pattern, const Viewport& viewport)
{
    Sampler sampler(viewport);
    sampler.add(pattern.root(), pattern.corner());
    return sampler.take();
}

} // namespace life
