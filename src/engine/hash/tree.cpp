#include "life/engine/hash/tree.hpp"

#include "life/core/flat_map.hpp"
#include "life/core/work_scope.hpp"

#include <vector>

namespace life::hashlife {

namespace {

bool has_empty_rim(const Store& store, Id root)
{
    const Quad& quarters = store.quarters(root);
    for (int outer = 0; outer < 4; ++outer) {
        for (int inner = 0; inner < 4; ++inner) {
            if (inner != 3 - outer && store.quarters(quarters[outer])[inner] != nothing) {
                return false;
            }
        }
    }
    return true;
}

/// Bit i is set if column or row i holds an occupied cell.
template <class AnyLeaf>
std::uint32_t occupied_lines(const AnyLeaf& leaf, int axis)
{
    std::uint32_t lines = 0;
    for (int y = 0; y < 1 << AnyLeaf::level; ++y) {
        lines |= axis == 1 ? leaf.row(y) : static_cast<std::uint32_t>(leaf.row(y) != 0) << y;
    }
    return lines;
}

int cells_in(const Leaf& leaf)
{
    int cells = 0;
    for (int i = 0; i < word_count<Leaf>; ++i) {
        cells += std::popcount(word_at(leaf, i));
    }
    return cells;
}

int cells_in(const ByteLeaf& leaf)
{
    int cells = 0;
    for (const std::uint64_t row : leaf.rows) {
        cells += std::popcount(nonzero_bytes(row));
    }
    return cells;
}

/// The distinct quarters, empty ones aside, in one half of these squares.
std::vector<Id> quarters_in_half(const Store& store, const std::vector<Id>& squares, int axis,
                                 bool far)
{
    std::vector<Id> found;
    for (const Id square : squares) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Id id = store.quarters(square)[quarter];
            if (((quarter & axis) != 0) == far && id != nothing) {
                found.push_back(id);
            }
        }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

/// The first live column (`axis` 1) or row (`axis` 2), or the `last`, from the tree's corner.
/// `axis` is the bit of a quarter's number that tells the two halves apart.
Wide outermost_line(const Store& store, const Tree& tree, int axis, bool last)
{
    Wide offset = 0;
    std::vector<Id> squares{tree.root};
    for (int level = tree.level; level >= store.block_level(); --level) {
        bool far = last;
        std::vector<Id> next = quarters_in_half(store, squares, axis, far);
        if (next.empty()) {
            far = !far;
            next = quarters_in_half(store, squares, axis, far);
        }
        offset += far ? Wide{1} << (level - 1) : 0;
        squares = std::move(next);
    }
    std::uint32_t lines = 0;
    for (const Id leaf : squares) {
        lines |= store.with_leaves(
            [&](const auto& leaves) { return occupied_lines(leaves[place_of(leaf)], axis); });
    }
    return offset + (last ? 31 - std::countl_zero(lines) : std::countr_zero(lines));
}

/// The top-left or the bottom-right of the live cells, which may be outside the coordinate range.
WidePoint outermost_corner(const Store& store, const Tree& tree, bool last)
{
    return tree.corner() +
           WidePoint{outermost_line(store, tree, 1, last), outermost_line(store, tree, 2, last)};
}

class CellCounter {
public:
    /// The whole coordinate range has fewer than 2^127 cells.
    struct SquareSize {
        Wide cells = 0;
        double blocks = 0;
    };

    explicit CellCounter(const Store& store) : store_(store) {}

    SquareSize count(Id square, int level)
    {
        if (square == nothing) {
            return {};
        }
        if (level == store_.block_level()) {
            return {cells_in_block(square), 1};
        }
        if (const SquareSize* known = memo_.find(square)) {
            return *known;
        }
        WorkScope::check();
        const Quad& quarters = store_.quarters(square);
        for (const Id quarter : quarters) {
            store_.prefetch_branch(quarter);
        }
        SquareSize sum;
        for (const Id quarter : quarters) {
            const SquareSize part = count(quarter, level - 1);
            sum.cells += part.cells;
            sum.blocks += part.blocks;
        }
        sum.blocks = level <= bitmap_level ? 1 : sum.blocks;
        memo_.insert(square, sum);
        return sum;
    }

private:
    int cells_in_block(Id block) const
    {
        return store_.with_leaves([&](const auto& leaves) {
            int cells = 0;
            for (const Id id : store_.quarters(block)) {
                cells += id != nothing ? cells_in(leaves[place_of(id)]) : 0;
            }
            return cells;
        });
    }

    const Store& store_;
    FlatMap<SquareSize> memo_;
};

} // namespace

Tree padded(Store& store, const Tree& tree)
{
    const Quad old = store.quarters(tree.root);
    Quad quarters{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        Quad around{};
        around[3 - quarter] = old[quarter];
        quarters[quarter] = store.join(around);
    }
    return {store.join(quarters), tree.level + 1, tree.centre};
}

Tree unpadded(Store& store, Tree tree)
{
    // One more halving would move the squares off the grid of the pattern's bitmaps.
    while (tree.level > bitmap_level + 1 && has_empty_rim(store, tree.root)) {
        tree.root = store.join(store.inner(store.quarters(tree.root)));
        --tree.level;
    }
    return tree;
}

std::optional<Rect> bounds_of(const Store& store, const Tree& tree)
{
    if (tree.root == nothing) {
        return std::nullopt;
    }
    return Rect::between(clamp_point(outermost_corner(store, tree, false)),
                         clamp_point(outermost_corner(store, tree, true)));
}

bool within_range(const Store& store, const Tree& tree)
{
    const auto fits = [](WidePoint point) { return in_range(point.x) && in_range(point.y); };
    const Wide last = (Wide{1} << tree.level) - 1;
    if (tree.root == nothing ||
        (fits(tree.corner()) && fits(tree.corner() + WidePoint{last, last}))) {
        return true;
    }
    return fits(outermost_corner(store, tree, false)) && fits(outermost_corner(store, tree, true));
}

TreeSize size_of_tree(const Store& store, const Tree& tree)
{
    const auto [cells, blocks] = CellCounter(store).count(tree.root, tree.level);
    const Count high = static_cast<std::uint64_t>(cells >> 64);
    const Count low = static_cast<std::uint64_t>(cells);
    return {high.is_zero() ? low : (high << 64) + low, blocks};
}

} // namespace life::hashlife
