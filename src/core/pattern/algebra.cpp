// Patterns as sets: filled rectangles, union, intersection, difference and equality.

#include "life/core/pattern/pattern.hpp"

#include "life/core/work_scope.hpp"

#include <map>

namespace life {
namespace {

struct Square {
    int level;
    WidePoint corner;
};

/// A square that holds `area`. Its corner is a whole number of quarter-sides from `anchor`, so a
/// tree whose corner is `anchor` can share its nodes with the square.
Square square_around(const Rect& area, WidePoint anchor)
{
    for (int level = leaf_level;; ++level) {
        const int grain = std::max(level - 2, leaf_level);
        const WidePoint corner{anchor.x + ((area.left - anchor.x) >> grain << grain),
                               anchor.y + ((area.top - anchor.y) >> grain << grain)};
        if ((area.right - corner.x) >> level == 0 && (area.bottom - corner.y) >> level == 0) {
            return {level, corner};
        }
    }
}

class RectangleFiller {
public:
    /// The square of `level` in which the top-left `width` by `height` cells are live.
    NodePtr fill(int level, Wide width, Wide height)
    {
        if (width <= 0 || height <= 0) {
            return nullptr;
        }
        const Wide side = Wide{1} << level;
        width = std::min(width, side);
        height = std::min(height, side);
        NodePtr& node = done_[{level, width, height}];
        if (node) {
            return node;
        }
        if (level == leaf_level) {
            Bitmap rows{};
            std::fill_n(rows.begin(), static_cast<int>(height), UINT64_MAX >> (leaf_size - width));
            return node = make_leaf(rows);
        }
        Quarters quarters;
        for (int i = 0; i < 4; ++i) {
            const WidePoint corner = quarter_corner({}, level, i);
            quarters[i] = fill(level - 1, width - corner.x, height - corner.y);
        }
        return node = make_branch(level, std::move(quarters));
    }

private:
    std::map<std::array<Wide, 3>, NodePtr> done_;
};

/// Says which cells a set operation keeps.
struct Keep {
    bool only_first;
    bool only_second;
    bool both;
};

class Combiner {
public:
    explicit Combiner(Keep keep) : keep_(keep) {}

    NodePtr combine(const NodePtr& a, const NodePtr& b)
    {
        if (a == b) {
            return keep_.both ? a : nullptr;
        }
        if (!b) {
            return keep_.only_first ? a : nullptr;
        }
        if (!a) {
            return keep_.only_second ? b : nullptr;
        }
        WorkScope::check();
        const auto [entry, is_new] = done_.try_emplace({a.get(), b.get()});
        if (is_new) {
            entry->second = a->is_leaf() ? combine_leaves(a, b) : combine_branches(a, b);
        }
        return entry->second;
    }

private:
    NodePtr combine_leaves(const NodePtr& a, const NodePtr& b) const
    {
        Bitmap rows;
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const std::uint64_t first = a->bitmap()[y];
            const std::uint64_t second = b->bitmap()[y];
            rows[y] = (keep_.only_first ? first & ~second : 0) |
                      (keep_.only_second ? second & ~first : 0) | (keep_.both ? first & second : 0);
        }
        return rows == a->bitmap() ? a : make_leaf(rows);
    }

    NodePtr combine_branches(const NodePtr& a, const NodePtr& b)
    {
        Quarters quarters;
        for (std::size_t i = 0; i < quarters.size(); ++i) {
            quarters[i] = combine(a->quarters()[i], b->quarters()[i]);
        }
        return quarters == a->quarters() ? a : make_branch(a->level, std::move(quarters));
    }

    Keep keep_;
    DeferredFree<std::map<std::pair<const Node*, const Node*>, NodePtr>> done_;
};

Pattern combined(const Pattern& a, const Pattern& b, Keep keep)
{
    if (b.empty()) {
        return keep.only_first ? a : Pattern{};
    }
    if (a.empty()) {
        return keep.only_second ? b : Pattern{};
    }
    Square square{a.root()->level, a.corner()};
    const WidePoint first = widen(b.bounds()->top_left()) - square.corner;
    const WidePoint last = widen(b.bounds()->bottom_right()) - square.corner;
    if (keep.only_second && (first.x | first.y | last.x | last.y) >> square.level != 0) {
        square = square_around(hull(*a.bounds(), *b.bounds()), a.corner());
    }
    return {Combiner(keep).combine(a.window(square.level, square.corner),
                                   b.window(square.level, square.corner)),
            square.corner};
}

} // namespace

Pattern Pattern::filled(const Rect& area)
{
    const Square square = square_around(area, widen(area.top_left()));
    return {RectangleFiller().fill(square.level, area.width(), area.height()), square.corner};
}

Pattern operator|(const Pattern& a, const Pattern& b)
{
    return combined(a, b, {.only_first = true, .only_second = true, .both = true});
}

Pattern operator&(const Pattern& a, const Pattern& b) { return combined(a, b, {.both = true}); }

Pattern operator^(const Pattern& a, const Pattern& b)
{
    return combined(a, b, {.only_first = true, .only_second = true});
}

Pattern operator-(const Pattern& a, const Pattern& b)
{
    return combined(a, b, {.only_first = true});
}

bool operator==(const Pattern& a, const Pattern& b)
{
    return a.population() == b.population() && a.bounds() == b.bounds() && (a - b).empty();
}

} // namespace life
