#include "life/analysis/clusters/clusters.hpp"

#include "life/analysis/settling/cell_list.hpp"
#include "life/core/bucket_sort.hpp"
#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/core/work_scope.hpp"
#include "life/system/machine.hpp"
#include "life/world/runs.hpp"

#include <span>

namespace life {
namespace {

constexpr std::uint64_t most_clustered_cells = 200'000'000;
/// The memory for one Cluster and for the copies that sorting makes.
constexpr std::size_t bytes_per_cluster = 2 * sizeof(Cluster) + 32;

DisjointSets::Labels label_clusters(const CellRuns& runs, const Grid& grid, const Budget& budget)
{
    DisjointSets sets = connect_runs(runs, 1, budget);
    connect_across_edges(runs, grid, sets);
    return sets.labels();
}

std::vector<Pattern> cells_of_clusters(std::span<const Cluster> clusters, const CellRuns& runs,
                                       const DisjointSets::Labels& labels)
{
    std::vector<Pattern> patterns;
    for (const Cluster& cluster : clusters) {
        const std::size_t first = run_holding(runs, cluster.cell).value();
        PatternBuilder builder;
        std::uint64_t left = cluster.size;
        for (std::size_t index = first; left > 0; ++index) {
            if (const CellRun& run = runs[index]; labels.of[index] == labels.of[first]) {
                WorkScope::check();
                builder.add_run({run.left, run.y}, run.right - run.left + 1);
                left -= run.right - run.left + 1;
            }
        }
        patterns.push_back(builder.build());
    }
    return patterns;
}

} // namespace

Clusters find_clusters(const World& world, std::size_t drawn, std::size_t memory_limit,
                       const Budget& budget)
{
    const Pattern occupied = world.living();
    check_cell_limit(occupied.population(), most_clustered_cells,
                     "too many cells to list their clusters");
    // A small tree that shares its nodes can stand for more runs than any machine holds.
    const std::size_t limit = memory_limit == SIZE_MAX ? default_memory_limit() : memory_limit;

    const CellRuns runs = runs_of(occupied, limit, budget);
    budget.report(0.4);
    const auto labels = label_clusters(runs, world.rule.grid, budget);
    budget.report(0.8);
    budget.check();
    if (labels.count * bytes_per_cluster + runs.size() * sizeof(CellRun) > limit) {
        throw memory_error("the list of clusters", limit);
    }

    std::vector<Cluster> clusters;
    clusters.reserve(labels.count);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const CellRun& run = runs[index];
        WorkScope::check();
        const Rect cells{run.left, run.y, run.right, run.y};
        if (labels.of[index] == clusters.size()) {
            clusters.push_back({.bounds = cells, .cell = cells.top_left()});
        }
        Cluster& cluster = clusters[labels.of[index]];
        cluster.size += cells.width();
        cluster.bounds = hull(cluster.bounds, cells);
    }
    bucket_sort_descending(clusters, [](const Cluster& cluster) { return cluster.size; });
    std::vector<Pattern> cells = cells_of_clusters(
        std::span(clusters).first(std::min(drawn, clusters.size())), runs, labels);
    return {std::move(clusters), std::move(cells)};
}

} // namespace life
