#include "life/engine/pattern_size.hpp"

#include "life/core/flat_map.hpp"
#include "life/core/work_scope.hpp"
#include "life/world/cell_planes.hpp"

#include <bit>

namespace life {

namespace {

struct BlockCounter {
    FlatMap<double> seen;
    double distinct = 0;

    double count(const NodePtr& node)
    {
        if (!node) {
            return 0;
        }
        const bool shared = node.use_count() > 1;
        const auto address = reinterpret_cast<std::uintptr_t>(node.get());
        if (const double* known = shared ? seen.find(address) : nullptr) {
            return *known;
        }
        double blocks = 0;
        if (node->is_leaf()) {
            blocks = 1;
            ++distinct;
        } else {
            WorkScope::check();
            for (const NodePtr& quarter : node->quarters()) {
                blocks += count(quarter);
            }
        }
        if (shared) {
            seen.insert(address, blocks);
        }
        return blocks;
    }
};

} // namespace

std::optional<Rect> bounds_of_bitmap(const Bitmap& rows, Point corner)
{
    std::uint64_t columns = 0;
    for (const std::uint64_t row : rows) {
        columns |= row;
    }
    if (columns == 0) {
        return std::nullopt;
    }
    Rect bounds{std::countr_zero(columns), 0, 63 - std::countl_zero(columns), leaf_size - 1};
    while (rows[bounds.top] == 0) {
        ++bounds.top;
    }
    while (rows[bounds.bottom] == 0) {
        --bounds.bottom;
    }
    return bounds.moved(corner);
}

PatternSize size_of(const Pattern& pattern)
{
    BlockCounter counter;
    const double blocks = counter.count(pattern.root());
    return {blocks, counter.distinct, pattern.population().to_double()};
}

PatternSize size_of(const Cells& cells)
{
    PatternSize largest;
    for (const Pattern& plane : planes_of(cells)) {
        const PatternSize size = size_of(plane);
        largest = {std::max(largest.blocks, size.blocks),
                   std::max(largest.distinct_blocks, size.distinct_blocks),
                   std::max(largest.cells, size.cells)};
    }
    return largest;
}

} // namespace life
