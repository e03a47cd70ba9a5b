#include "life/core/raster.hpp"

#include <bit>

namespace life {
namespace {

class Sampler {
public:
    explicit Sampler(const Lens& lens) : lens_(lens), pixels_(lens.size()) {}

    void add(const NodePtr& node, WidePoint corner)
    {
        if (!node) {
            return;
        }
        const WidePoint first = pixel_of(corner + WidePoint{node->extent.left, node->extent.top});
        const WidePoint last =
            pixel_of(corner + WidePoint{node->extent.right, node->extent.bottom});
        if (last.x < 0 || last.y < 0 || first.x >= lens_.width || first.y >= lens_.height) {
            return;
        }
        // A tree that is out of line with the pixels straddles them at every level, and following
        // it all the way down would cost as much as the world holds.
        if (first == last || node->level < lens_.shift) {
            const WidePoint middle{(Wide{node->extent.left} + node->extent.right) / 2,
                                   (Wide{node->extent.top} + node->extent.bottom) / 2};
            add_to_pixel(pixel_of(corner + middle), node->population.to_double());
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
        return WidePoint{cell.x >> lens_.shift, cell.y >> lens_.shift} - widen(lens_.corner);
    }

    void add_to_pixel(WidePoint pixel, double cells)
    {
        if (pixel.x >= 0 && pixel.y >= 0 && pixel.x < lens_.width && pixel.y < lens_.height) {
            pixels_[static_cast<std::size_t>(pixel.y * lens_.width + pixel.x)] +=
                static_cast<float>(cells);
        }
    }

    /// The length of the run from `cell` to the end of its pixel, or of the leaf.
    int span_from(Wide leaf_corner, int cell) const
    {
        const int side = 1 << lens_.shift;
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

    Lens lens_;
    std::vector<float> pixels_;
};

} // namespace

std::vector<float> sample(const Pattern& pattern, const Lens& lens)
{
    Sampler sampler(lens);
    sampler.add(pattern.root(), pattern.corner());
    return sampler.take();
}

} // namespace life
