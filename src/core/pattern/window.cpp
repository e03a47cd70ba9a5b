// Cuts a square out of a pattern at any alignment. Every node of one level is cut at the same
// offset, so four source nodes always give the same result, and shared structure stays shared.

#include "life/core/pattern/pattern.hpp"

#include "life/core/work_scope.hpp"

#include <map>

namespace life {
namespace {

/// The square of `level` at `index` in the grid of such squares that starts at the root's corner.
NodePtr aligned_square(NodePtr root, int level, WidePoint index)
{
    const int depth = std::max(root->level - level, 0);
    if (index.x >> depth != 0 || index.y >> depth != 0) {
        return nullptr;
    }
    while (root->level < level) {
        root = make_branch(root->level + 1, {root});
    }
    const NodePtr* node = &root;
    for (int bit = depth - 1; bit >= 0 && *node; --bit) {
        const auto quarter = static_cast<int>((index.x >> bit & 1) + 2 * (index.y >> bit & 1));
        node = &(*node)->quarters()[quarter];
    }
    return *node;
}

class WindowCutter {
public:
    WindowCutter(std::uint64_t x, std::uint64_t y) : x_(x), y_(y) {}

    /// The square of `level` that lies across a two by two block of such squares.
    NodePtr cut(const Quarters& block, int level)
    {
        const std::uint64_t within = UINT64_MAX >> (64 - level);
        if (((x_ | y_) & within) == 0 || block == Quarters{}) {
            return block[0];
        }
        const auto [entry, is_new] =
            done_.try_emplace({block[0].get(), block[1].get(), block[2].get(), block[3].get()});
        if (is_new) {
            entry->second = level == leaf_level ? cut_leaves(block) : cut_branches(block, level);
        }
        return entry->second;
    }

private:
    NodePtr cut_leaves(const Quarters& block) const
    {
        const std::uint64_t x = x_ % leaf_size;
        Bitmap rows{};
        for (std::size_t y = 0; y < leaf_size; ++y) {
            const std::size_t source = y + y_ % leaf_size;
            const NodePtr& west = block[source / leaf_size * 2];
            const NodePtr& east = block[source / leaf_size * 2 + 1];
            rows[y] = west ? west->bitmap()[source % leaf_size] >> x : 0;
            rows[y] |= east && x != 0 ? east->bitmap()[source % leaf_size] << (leaf_size - x) : 0;
        }
        return make_leaf(rows);
    }

    NodePtr cut_branches(const Quarters& block, int level)
    {
        // The block's sixteen grandchildren, by column and row.
        const auto part = [&](std::uint64_t column, std::uint64_t row) {
            const NodePtr& parent = block[column / 2 + row / 2 * 2];
            return parent ? parent->quarters()[column % 2 + row % 2 * 2] : nullptr;
        };
        Quarters quarters;
        for (std::uint64_t i = 0; i < quarters.size(); ++i) {
            const std::uint64_t x = (x_ >> (level - 1) & 1) + i % 2;
            const std::uint64_t y = (y_ >> (level - 1) & 1) + i / 2;
            quarters[i] =
                cut({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)}, level - 1);
        }
        return make_branch(level, std::move(quarters));
    }

    std::uint64_t x_;
    std::uint64_t y_;
    DeferredFree<std::map<std::array<const Node*, 4>, NodePtr>> done_;
};

} // namespace

NodePtr Pattern::window(int level, WidePoint corner) const
{
    if (!root_) {
        return nullptr;
    }
    const WidePoint offset = corner - corner_;
    Quarters block;
    for (int i = 0; i < 4; ++i) {
        block[i] = aligned_square(root_, level,
                                  {(offset.x >> level) + i % 2, (offset.y >> level) + i / 2});
    }
    return WindowCutter(static_cast<std::uint64_t>(offset.x), static_cast<std::uint64_t>(offset.y))
        .cut(block, level);
}

} // namespace life
