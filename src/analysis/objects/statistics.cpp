#include "life/analysis/objects/statistics.hpp"

#include "life/analysis/settling/list_rule.hpp"
#include "life/analysis/settling/separation.hpp"
#include "life/rule/life_like/tables.hpp"
#include "life/world/disjoint_sets.hpp"
#include "life/world/editing.hpp"
#include "life/world/orientation.hpp"

#include <fmt/format.h>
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

/// Whether `from`, turned in that way, has the shape of `to`. Neither is empty.
bool turns_into(const Cells& from, Orientation orientation, const Cells& to)
{
    const Piece turned = oriented({.cells = from, .frame = *from.bounds()}, orientation);
    return turned.moved_to(widen(to.bounds()->top_left())).cells == to;
}

bool has_shape_of(const Cells& one, const Cells& other)
{
    return one.population() == other.population() &&
           std::ranges::any_of(orientations, [&](Orientation orientation) {
               return turns_into(one, orientation, other);
           });
}

std::string symmetry_of(const Cells& cells)
{
    const auto keeps = [&](int quarter_turns, bool mirrored) {
        return turns_into(cells, {quarter_turns, mirrored}, cells);
    };
    // The number in a name counts the cells at the middle: one, the two of an edge, or four.
    const std::uint64_t across = 2 - cells.bounds()->width() % 2;
    const std::uint64_t down = 2 - cells.bounds()->height() % 2;
    const bool left_right = keeps(0, true);
    const bool diagonal = keeps(1, true) || keeps(3, true);
    if (keeps(2, false)) {
        const std::string_view group = left_right ? (diagonal ? "D8_" : "D4_+")
                                       : diagonal ? "D4_x"
                                                  : (keeps(1, false) ? "C4_" : "C2_");
        return fmt::format("{}{}", group, across * down);
    }
    if (left_right || keeps(2, true)) {
        return fmt::format("D2_+{}", left_right ? across : down);
    }
    return diagonal ? "D2_x" : "C1";
}

} // namespace

BlockTable blocks_used_by(const World& world, const ListRule& rule)
{
    const BlockTable blocks = rule.blocks_in(cell_list_of(world.cells));
    const bool inverted = world.rule.alternates() ? world.generation.bit(0)
                                                  : world.rule.background() == Background::live;
    return inverted ? inverted_blocks(blocks) : blocks;
}

PeriodStatistics statistics_of(Simulation& simulation, std::uint64_t period)
{
    const Rule& rule = simulation.rule();
    const ListRule list_rule(rule);
    const Cells first = simulation.cells();
    PeriodStatistics statistics{
        .min_population = UINT64_MAX, .mod = period, .symmetry = symmetry_of(first)};
    Pattern rotor;
    bool has_range =
        is_life_like(rule) && simulation.population() * period <= most_cells_for_rule_range;
    BlockTable blocks_used;
    for (std::uint64_t time = 0; time < period; ++time) {
        statistics.min_population = std::min(statistics.min_population, simulation.population());
        statistics.max_population = std::max(statistics.max_population, simulation.population());
        // A turn or a reflection is undone by doing it two or four times.
        if (statistics.mod == period && (4 * time == period || 2 * time == period) &&
            has_shape_of(first, simulation.cells())) {
            statistics.mod = time;
        }
        const World now = simulation.world();
        has_range = has_range &&
                    (!rule.grid.bounded() || rule.grid.area().contains(now.bounds()->grown(1)));
        if (has_range) {
            blocks_used |= blocks_used_by(now, list_rule);
        }
        simulation.advance(1);
        const Pattern changed = cells_that_differ(now.cells, simulation.world().cells);
        statistics.heat += changed.population().to_double();
        rotor = rotor | changed;
    }
    statistics.volatility =
        simulation.cells() == first
            ? rotor.population().to_double() / (rotor | first.occupied()).population().to_double()
            : 1;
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
