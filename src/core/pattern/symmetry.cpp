// Reflections of a pattern. Each distinct node is turned once.

#include "life/core/pattern/pattern.hpp"

#include "life/core/work_scope.hpp"

#include <unordered_map>

namespace life {
namespace {

/// A mask of the low `width` bits in every group of 2 * width bits.
constexpr std::uint64_t low_halves(int width) { return UINT64_MAX / ((1ULL << width) + 1); }

void reverse_each_row(Bitmap& rows)
{
    for (int width = leaf_size / 2; width > 0; width /= 2) {
        const std::uint64_t low = low_halves(width);
        for (std::uint64_t& row : rows) {
            row = (row & low) << width | (row >> width & low);
        }
    }
}

void reverse_row_order(Bitmap& rows) { std::reverse(rows.begin(), rows.end()); }

/// Swaps the two off-diagonal blocks of ever smaller squares.
void transpose_rows(Bitmap& rows)
{
    for (int width = leaf_size / 2; width > 0; width /= 2) {
        const std::uint64_t low = low_halves(width);
        for (int y = 0; y < leaf_size; y = (y + width + 1) & ~width) {
            const std::uint64_t difference = (rows[y] >> width ^ rows[y + width]) & low;
            rows[y] ^= difference << width;
            rows[y + width] ^= difference;
        }
    }
}

struct Reflection {
    void (*reflect_leaf)(Bitmap&);
    std::array<int, 4> source_quarters;
    DeferredFree<std::unordered_map<const Node*, NodePtr>> done;

    NodePtr of(const NodePtr& node)
    {
        if (!node) {
            return nullptr;
        }
        NodePtr& result = done[node.get()];
        if (result) {
            return result;
        }
        if (node->is_leaf()) {
            Bitmap rows = node->bitmap();
            reflect_leaf(rows);
            return result = make_leaf(rows);
        }
        Quarters quarters;
        for (std::size_t i = 0; i < quarters.size(); ++i) {
            quarters[i] = of(node->quarters()[source_quarters[i]]);
        }
        return result = make_branch(node->level, std::move(quarters));
    }
};

Wide mirrored_corner(const NodePtr& root, Wide corner)
{
    return root ? -corner - (Wide{1} << root->level) : 0;
}

} // namespace

Pattern Pattern::flipped_left_right() const
{
    return {Reflection{reverse_each_row, {1, 0, 3, 2}}.of(root_),
            {mirrored_corner(root_, corner_.x), corner_.y}};
}

Pattern Pattern::flipped_top_bottom() const
{
    return {Reflection{reverse_row_order, {2, 3, 0, 1}}.of(root_),
            {corner_.x, mirrored_corner(root_, corner_.y)}};
}

Pattern Pattern::transposed() const
{
    return {Reflection{transpose_rows, {0, 2, 1, 3}}.of(root_), {corner_.y, corner_.x}};
}

} // namespace life
