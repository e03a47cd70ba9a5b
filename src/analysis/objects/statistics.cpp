#include "life/analysis/objects/statistics.hpp"

#include "life/analysis/clusters/disjoint_sets.hpp"
#include "life/analysis/settling/list_rule.hpp"
#include "life/analysis/settling/separation.hpp"
#include "life/rule/life_like/tables.hpp"
#include "life/world/editing.hpp"

#include <map>

namespace life {
namespace {

/// The range of rules is left out above this many cells, summed over the period.
constexpr std::uint64_t most_cells_for_rule_range = 3'000'000;

BlockTable inverted_blocks(const BlockTable& blocks)
{
    BlockTable inverted;
    for (unsigned block = 0; block < 512; ++block) {
        inverted[511 - block] = blocks[block];
    }
    return inverted;
}

} // namespace

PeriodStatistics statistics_of(Simulation& simulation, std::uint64_t period)
{
    const Rule& rule = simulation.rule();
    const ListRule list_rule(rule);
    PeriodStatistics statistics{.min_population = UINT64_MAX};
    bool has_range = simulation.population() * period <= most_cells_for_rule_range;
    BlockTable blocks_used;
    for (std::uint64_t time = 0; time < period; ++time) {
        statistics.min_population = std::min(statistics.min_population, simulation.population());
        statistics.max_population = std::max(statistics.max_population, simulation.population());
        const World now = simulation.world();
        has_range = has_range &&
                    (!rule.grid.bounded() || rule.grid.area().contains(now.bounds()->grown(1)));
        if (has_range) {
            const BlockTable blocks = list_rule.blocks_in(cell_list_of(now.cells));
            const bool inverted =
                rule.alternates() ? now.generation.bit(0) : rule.background() == Background::live;
            blocks_used |= inverted ? inverted_blocks(blocks) : blocks;
        }
        simulation.advance(1);
        const Cells next = simulation.world().cells;
        statistics.heat += cells_that_differ(now.cells, next).population().to_double();
    }
    statistics.heat /= static_cast<double>(period);
    if (has_range) {
        // The empty block always counts, since it decides what the background does.
        const auto [least, most] = rules_that_agree(rule, blocks_used.set(0));
        statistics.min_rule = least.name();
        statistics.max_rule = most.name();
    }
    return statistics;
}

bool is_pseudo_still_life(const CellList& cells, const Rule& rule, const Budget& budget)
{
    constexpr std::size_t crowd = 4;
    const std::vector<Phases> parts = separate_objects({&cells, 1}, {}, rule, budget);
    std::map<Point, std::vector<std::size_t>> parts_beside;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const Point cell : parts[part].front()) {
            for (const Direction& direction : directions) {
                parts_beside[cell + direction.offset()].push_back(part);
            }
        }
    }
    DisjointSets groups(parts.size());
    for (const auto& [place, neighbours] : parts_beside) {
        for (const std::size_t part : neighbours) {
            groups.join(part, neighbours.size() >= crowd ? neighbours.front() : part);
        }
    }
    return parts.size() > 1 && groups.labels().count == 1;
}

} // namespace life
