#include "life/analysis/objects/forms.hpp"

#include "life/analysis/settling/ash.hpp"
#include "life/analysis/settling/simulation.hpp"

namespace life {
namespace {

std::vector<Island> islands_to_search(const Cells& cells, const Budget& budget)
{
    check_cell_limit(cells.population(), max_analysed_cells, "there are too many cells to search");
    return islands_of(cells.occupied(), budget);
}

/// A form with its islands, largest first. It is tried wherever the board has that island.
struct SoughtForm {
    const PatternForm* form;
    std::vector<Island> islands;
};

} // namespace

Cells PatternCycle::cells_at(Wide time) const
{
    const Wide periods = divide_down(time, period());
    const WidePoint offset{periods * shift.x, periods * shift.y};
    return phases[static_cast<std::size_t>(time - periods * period())].mapped(
        [&](const Pattern& plane) { return plane.translated(offset); });
}

std::optional<PatternCycle> find_cycle(World world, const EngineOptions& options,
                                       const Budget& budget)
{
    constexpr std::uint64_t most_cells_in_cycle = 5'000'000;
    world = {.rule = world.rule.on({}), .generation = world.generation, .cells = world.cells};
    constexpr WorkLimit limit{longest_cycle, most_cells_in_cycle, most_cells_in_cycle};
    Simulation simulation(world, options, limit, budget.silent(),
                          first_engine_for(world, options).make(options));
    const TimedCells start = simulation.moment();
    const auto recurrence = find_recurrence(simulation);
    if (!recurrence) {
        return std::nullopt;
    }
    // Taking the cells costs more than running, so it waits until they are known to return.
    PatternCycle cycle{{}, recurrence->shift};
    for (simulation.restart_from(start); simulation.time() < recurrence->period;
         simulation.advance(1)) {
        cycle.phases.push_back(simulation.world().cells);
    }
    return cycle;
}

std::vector<PatternForm> forms_of(std::span<const Cells> phases, const Rule& rule,
                                  const Budget& budget)
{
    std::vector<PatternForm> forms;
    std::unordered_multimap<std::uint64_t, Cells> seen;
    for (const Orientation orientation : orientations) {
        for (std::size_t phase = 0; phase < phases.size(); ++phase) {
            budget.check();
            const Piece piece =
                oriented({rule, phases[phase], *phases[phase].bounds()}, orientation).moved_to({});
            const auto [first, last] = seen.equal_range(piece.cells.hash());
            if (std::none_of(first, last,
                             [&](const auto& known) { return known.second == piece.cells; })) {
                seen.emplace(piece.cells.hash(), piece.cells);
                forms.push_back({piece, static_cast<Coord>(phase), orientation});
            }
        }
    }
    return forms;
}

std::vector<PatternForm> find_copies(const Cells& board, std::span<const PatternForm> forms,
                                     const Budget& budget)
{
    std::unordered_map<CellList, std::vector<SoughtForm>, CellListHash> by_largest_island;
    for (const PatternForm& form : forms) {
        auto parts = islands_to_search(form.piece.cells, budget);
        std::iter_swap(parts.begin(), std::ranges::max_element(parts, {}, [](const Island& part) {
                           return part.shape.size();
                       }));
        by_largest_island[parts.front().shape].push_back({&form, parts});
    }
    std::vector<Island> islands = islands_to_search(board, budget);
    std::sort(islands.begin(), islands.end());

    const auto is_at = [&](const SoughtForm& sought, Point corner) {
        const auto is_on_board = [&](const Island& part) {
            return std::binary_search(islands.begin(), islands.end(),
                                      Island{part.shape, part.corner + corner});
        };
        if (!std::ranges::all_of(sought.islands, is_on_board)) {
            return false;
        }
        const Cells copy = sought.form->piece.moved_to(widen(corner)).cells;
        const Pattern place = copy.occupied();
        return board.mapped([&](const Pattern& plane) { return place & plane; }) == copy;
    };
    std::vector<PatternForm> copies;
    for (const Island& island : islands) {
        budget.check();
        const auto sought = by_largest_island.find(island.shape);
        if (sought == by_largest_island.end()) {
            continue;
        }
        for (const SoughtForm& one : sought->second) {
            const Point corner = island.corner - one.islands.front().corner;
            if (is_at(one, corner)) {
                copies.emplace_back(*one.form).piece = one.form->piece.moved_to(widen(corner));
                break;
            }
        }
    }
    std::ranges::sort(copies, reads_before,
                      [](const PatternForm& copy) { return copy.piece.frame.top_left(); });
    return copies;
}

} // namespace life
