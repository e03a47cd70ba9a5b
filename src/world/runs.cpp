#include "life/world/runs.hpp"

#include "life/core/bucket_sort.hpp"
#include "life/core/error.hpp"
#include "life/core/work_scope.hpp"

#include <bit>
#include <span>

namespace life {
namespace {

/// The memory for one run, with its link and its label in DisjointSets.
constexpr std::size_t bytes_per_run = sizeof(CellRun) + 8;
/// The memory for one PlacedLeaf and for the copies that sorting makes.
constexpr std::size_t bytes_per_leaf = 96;
constexpr std::size_t items_between_checks = 1 << 14;

struct PlacedLeaf {
    Point corner;
    const Bitmap* rows;
};

void check_room_for(std::size_t bytes, std::size_t memory_limit)
{
    if (bytes > memory_limit) {
        throw memory_error("the list of cells", memory_limit);
    }
}

std::vector<PlacedLeaf> leaves_in_reading_order(const Pattern& pattern, std::size_t memory_limit,
                                                const Budget& budget)
{
    std::vector<PlacedLeaf> leaves;
    pattern.for_each_leaf([&](Point corner, const Bitmap& rows) {
        leaves.push_back({corner, &rows});
        check_room_for(leaves.size() * bytes_per_leaf, memory_limit);
        if (leaves.size() % items_between_checks == 0) {
            budget.check();
        }
    });
    // Z order already goes from west to east within each band of leaves.
    const Wide bottom = pattern.empty() ? 0 : pattern.bounds()->bottom;
    bucket_sort_descending(leaves, [bottom](const PlacedLeaf& leaf) {
        return static_cast<std::uint64_t>((bottom - leaf.corner.y) >> leaf_level);
    });
    return leaves;
}

std::size_t count_runs(const std::vector<PlacedLeaf>& leaves)
{
    constexpr Bitmap no_cells{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < leaves.size(); ++i) {
        WorkScope::check();
        const bool joined = i > 0 && leaves[i - 1].corner + Point{leaf_size, 0} == leaves[i].corner;
        const Bitmap& west = joined ? *leaves[i - 1].rows : no_cells;
        for (std::size_t y = 0; y < west.size(); ++y) {
            const std::uint64_t bits = (*leaves[i].rows)[y];
            count += std::popcount(bits & ~(bits << 1 | west[y] >> (leaf_size - 1)));
        }
    }
    return count;
}

void append_runs(CellRuns& runs, Point start, std::uint64_t bits)
{
    std::uint64_t firsts = bits & ~(bits << 1);
    std::uint64_t lasts = bits & ~(bits >> 1);
    for (; firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
        const Coord left = start.x + std::countr_zero(firsts);
        const Coord right = start.x + std::countr_zero(lasts);
        if (!runs.empty() && runs.back().y == start.y && runs.back().right + 1 == left) {
            runs.back().right = right;
        } else {
            runs.push_back({start.y, left, right});
        }
    }
}

/// Joins a run to those that it reaches in an earlier row. `cursor` is the first run that may be
/// one of them; it only ever moves on, which keeps the whole pass linear.
void join_to_row(const CellRuns& runs, std::size_t index, Coord y, Coord reach, std::size_t& cursor,
                 DisjointSets& sets)
{
    const CellRun& run = runs[index];
    while (runs[cursor].y < y || (runs[cursor].y == y && runs[cursor].right + reach < run.left)) {
        ++cursor;
    }
    for (auto other = cursor; runs[other].y == y && runs[other].left <= run.right + reach;
         ++other) {
        sets.join(index, other);
    }
}

} // namespace

CellRuns runs_of(const Pattern& pattern, std::size_t memory_limit, const Budget& budget)
{
    const auto leaves = leaves_in_reading_order(pattern, memory_limit, budget);
    // Counting first avoids growing the vector, which would be slow and need twice the memory.
    const std::size_t count = count_runs(leaves);
    check_room_for(count * bytes_per_run, memory_limit);
    CellRuns runs;
    runs.reserve(count);
    std::size_t unchecked = 0;
    for (auto first = leaves.begin(); first != leaves.end();) {
        const auto last = std::find_if(first, leaves.end(), [&](const PlacedLeaf& leaf) {
            return leaf.corner.y != first->corner.y;
        });
        for (int row = 0; row < leaf_size; ++row) {
            for (const PlacedLeaf& leaf : std::span(first, last)) {
                append_runs(runs, leaf.corner + Point{0, row}, (*leaf.rows)[row]);
            }
            unchecked += last - first;
            if (unchecked > items_between_checks) {
                budget.check();
                unchecked = 0;
            }
        }
        first = last;
    }
    return runs;
}

std::optional<std::size_t> run_holding(const CellRuns& runs, Point cell)
{
    const auto run = std::partition_point(runs.begin(), runs.end(), [cell](const CellRun& other) {
        return other.y < cell.y || (other.y == cell.y && other.right < cell.x);
    });
    if (run == runs.end() || run->y != cell.y || run->left > cell.x) {
        return std::nullopt;
    }
    return run - runs.begin();
}

DisjointSets connect_runs(const CellRuns& runs, Coord reach, const Budget& budget)
{
    DisjointSets sets(runs.size());
    std::vector<std::size_t> cursors(reach);
    for (std::size_t index = 1; index < runs.size(); ++index) {
        const CellRun& run = runs[index];
        const CellRun& previous = runs[index - 1];
        if (previous.y == run.y && previous.right + reach >= run.left) {
            sets.join(index, index - 1);
        }
        for (Coord up = 1; up <= reach; ++up) {
            join_to_row(runs, index, run.y - up, reach, cursors[up - 1], sets);
        }
        if (index % items_between_checks == 0) {
            budget.check();
        }
    }
    return sets;
}

void connect_across_edges(const CellRuns& runs, const Grid& grid, DisjointSets& sets)
{
    if (grid.topology == Topology::plane) {
        return;
    }
    const Rect area = grid.area();
    const auto join_if_outside = [&](std::size_t index, Point place) {
        const auto cell = area.contains(place) ? std::nullopt : grid.cell_at(place);
        if (const auto other = cell ? run_holding(runs, *cell) : std::nullopt) {
            sets.join(index, *other);
        }
    };
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const CellRun& run = runs[index];
        WorkScope::check();
        for (Coord y = run.y - 1; y <= run.y + 1; ++y) {
            join_if_outside(index, {run.left - 1, y});
            join_if_outside(index, {run.right + 1, y});
            const bool row_is_outside = y < area.top || y > area.bottom;
            for (Coord x = run.left; row_is_outside && x <= run.right; ++x) {
                join_if_outside(index, {x, y});
            }
        }
    }
}

} // namespace life
