#include "life/core/pattern/pattern.hpp"

#include "life/core/error.hpp"
#include "life/core/flat_map.hpp"
#include "life/core/work_scope.hpp"

#include <bit>

namespace life {
namespace {

Rect node_bounds(const Node& node, WidePoint corner)
{
    const auto [left, top, right, bottom] = node.extent;
    return {static_cast<Coord>(corner.x + left), static_cast<Coord>(corner.y + top),
            static_cast<Coord>(corner.x + right), static_cast<Coord>(corner.y + bottom)};
}

void visit_leaves(const NodePtr& node, WidePoint corner, const Rect& area,
                  const std::function<void(Point, const Bitmap&)>& visit)
{
    if (!node || !overlap(node_bounds(*node, corner), area)) {
        return;
    }
    if (node->is_leaf()) {
        visit({static_cast<Coord>(corner.x), static_cast<Coord>(corner.y)}, node->bitmap());
        return;
    }
    WorkScope::check();
    for (int i = 0; i < 4; ++i) {
        visit_leaves(node->quarters()[i], quarter_corner(corner, node->level, i), area, visit);
    }
}

std::size_t unseen_bytes(const NodePtr& node, FlatMap<bool>& seen)
{
    constexpr std::size_t allocation_overhead = 32;
    const auto address = reinterpret_cast<std::uintptr_t>(node.get());
    if (!node || (node.use_count() > 1 && !seen.insert(address, true))) {
        return 0;
    }
    if (node->is_leaf()) {
        return sizeof(LeafNode) + allocation_overhead;
    }
    WorkScope::check();
    std::size_t bytes = sizeof(BranchNode) + allocation_overhead;
    for (const NodePtr& quarter : node->quarters()) {
        bytes += unseen_bytes(quarter, seen);
    }
    return bytes;
}

} // namespace

Pattern::Pattern(NodePtr root, WidePoint corner) : root_(std::move(root))
{
    if (!root_) {
        return;
    }
    const auto [left, top, right, bottom] = root_->extent;
    if (!in_range(corner.x + left) || !in_range(corner.y + top) || !in_range(corner.x + right) ||
        !in_range(corner.y + bottom)) {
        throw range_error();
    }
    corner_ = corner;
    // While the root has only one quarter that is not empty, that quarter becomes the root. This
    // shortens every walk.
    while (!root_->is_leaf() &&
           std::count(root_->quarters().begin(), root_->quarters().end(), nullptr) == 3) {
        int only = 0;
        while (!root_->quarters()[only]) {
            ++only;
        }
        corner_ = quarter_corner(corner_, root_->level, only);
        root_ = NodePtr(root_->quarters()[only]);
    }
}

std::optional<Rect> Pattern::bounds() const
{
    return root_ ? std::optional(node_bounds(*root_, corner_)) : std::nullopt;
}

bool Pattern::contains(Point cell) const
{
    if (!root_ || !node_bounds(*root_, corner_).contains(cell)) {
        return false;
    }
    const auto x = static_cast<std::uint64_t>(cell.x - corner_.x);
    const auto y = static_cast<std::uint64_t>(cell.y - corner_.y);
    const Node* node = root_.get();
    while (node != nullptr && !node->is_leaf()) {
        const int bit = node->level - 1;
        node = node->quarters()[(x >> bit & 1) + 2 * (y >> bit & 1)].get();
    }
    return node != nullptr && (node->bitmap()[y % leaf_size] >> x % leaf_size & 1) != 0;
}

std::uint64_t Pattern::hash() const { return root_ ? placed_hash(*root_, corner_) : 0; }

std::size_t Pattern::footprint() const
{
    FlatMap<bool> seen;
    return unseen_bytes(root_, seen);
}

Bitmap Pattern::read(Point corner) const
{
    Bitmap cells{};
    const auto copy = [&](Point leaf_corner, const Bitmap& rows) {
        const Point offset = leaf_corner - corner;
        const Coord end = std::min<Coord>(leaf_size, leaf_size + offset.y);
        for (Coord y = std::max<Coord>(0, offset.y); y < end; ++y) {
            const std::uint64_t row = rows[y - offset.y];
            cells[y] |= offset.x >= 0 ? row << offset.x : row >> -offset.x;
        }
    };
    for_each_leaf(copy, Rect::between(corner, corner + Point{leaf_size - 1, leaf_size - 1}));
    return cells;
}

void Pattern::for_each_leaf(const std::function<void(Point, const Bitmap&)>& visit,
                            const Rect& area) const
{
    visit_leaves(root_, corner_, area, visit);
}

void Pattern::for_each_cell(const std::function<void(Point)>& visit) const
{
    for_each_leaf([&](Point corner, const Bitmap& rows) {
        for (Coord y = 0; y < leaf_size; ++y) {
            for (std::uint64_t bits = rows[y]; bits != 0; bits &= bits - 1) {
                visit(corner + Point{std::countr_zero(bits), y});
            }
        }
    });
}

Pattern Pattern::with_cell(Point cell, bool live) const
{
    constexpr Coord within = leaf_size - 1;
    Bitmap rows{};
    rows[cell.y & within] = std::uint64_t{1} << (cell.x & within);
    const Pattern single(make_leaf(rows), {cell.x & ~within, cell.y & ~within});
    return live ? *this | single : *this - single;
}

Pattern Pattern::moved_to(Point top_left) const
{
    return root_ ? translated(widen(top_left) - widen(bounds()->top_left())) : *this;
}

Pattern Pattern::cropped(const Rect& area) const
{
    if (!root_ || area.contains(*bounds())) {
        return *this;
    }
    const auto kept = overlap(area, *bounds());
    return kept ? *this & filled(*kept) : Pattern{};
}

} // namespace life
