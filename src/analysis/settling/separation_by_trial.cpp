#include "life/analysis/settling/separation_by_trial.hpp"

#include "life/analysis/settling/simulation.hpp"
#include "life/world/runs.hpp"

namespace life {
namespace {

/// The cells in groups that are within `distance` of each other, or touch across a joined edge.
std::vector<CellList> groups_within(const CellList& cells, Coord distance, const Grid& grid)
{
    const CellRuns runs = runs_of(cells_of(cells).occupied());
    DisjointSets sets = connect_runs(runs, distance);
    connect_across_edges(runs, grid, sets);
    const DisjointSets::Labels labels = sets.labels();
    std::vector<CellList> groups(labels.count);
    for (const ListedCell& cell : cells) {
        groups[labels.of[*run_holding(runs, cell)]].push_back(cell);
    }
    return groups;
}

std::size_t cells_in(std::span<const CellList> phases)
{
    std::size_t total = 0;
    for (const CellList& phase : phases) {
        total += phase.size();
    }
    return total;
}

} // namespace

std::vector<Phases> separate_by_trial(std::span<const CellList> phases, Point shift,
                                      const Rule& rule, const Budget& budget)
{
    const auto engine = make_short_run_engine({.rule = rule}, {});
    const auto run_alone = [&](const CellList& group) -> std::optional<Phases> {
        Phases part;
        CellList cells = group;
        for (const CellList& whole : phases) {
            budget.check();
            if (!std::ranges::includes(whole, cells, reads_before)) {
                return std::nullopt;
            }
            part.push_back(cells);
            cells = stepped_by(*engine, rule, cells);
        }
        return offset_between(group, cells) == shift ? std::optional(part) : std::nullopt;
    };
    for (Coord distance = 1; distance < 2 * reach_of(rule); distance *= 2) {
        const auto groups =
            groups_within(phases.front(), std::min(distance, reach_of(rule)), rule.grid);
        if (groups.size() == 1) {
            break;
        }
        std::vector<Phases> parts;
        // Two groups may each keep to the phases, and yet bring about more cells together.
        std::size_t found = 0;
        for (const CellList& group : groups) {
            auto part = run_alone(group);
            if (!part) {
                break;
            }
            found += cells_in(*part);
            parts.push_back(std::move(*part));
        }
        if (parts.size() == groups.size() && found == cells_in(phases)) {
            return parts;
        }
    }
    return {Phases(phases.begin(), phases.end())};
}

} // namespace life
