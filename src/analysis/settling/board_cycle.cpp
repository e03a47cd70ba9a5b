#include "life/analysis/settling/board_cycle.hpp"

#include "life/analysis/settling/separation.hpp"
#include "life/core/error.hpp"

#include <deque>
#include <fmt/format.h>
#include <map>
#include <set>

namespace life {
namespace {

/// The least period with which the latest part of the record repeats what came before it.
std::optional<std::uint64_t> period_of_populations(std::span<const std::uint64_t> populations)
{
    const auto late = populations.last(
        std::min(populations.size(), std::max<std::size_t>(100, populations.size() / 10)));
    for (std::size_t period = 1; period + late.size() <= populations.size(); ++period) {
        if (std::ranges::equal(late, populations.last(late.size() + period).first(late.size()))) {
            return period;
        }
    }
    return std::nullopt;
}

/// A cell of the grid, and where it goes when the surface around it is laid flat.
struct FlatStep {
    Point cell;
    Point flat;
    /// The directions on the grid that are east and south when laid flat.
    Point east{1, 0};
    Point south{0, 1};
};

/// How a direction is turned or mirrored by crossing the edge that lies `outwards`.
Point turned_at_edge(Point direction, Point outwards, const Grid& grid)
{
    const bool vertical = outwards.x == 0;
    if (grid.topology == Topology::sphere) {
        return vertical ? Point{-direction.y, direction.x} : Point{direction.y, -direction.x};
    }
    const bool twisted = grid.topology == Topology::cross_surface ||
                         (grid.topology == Topology::klein_bottle && grid.twist_top == vertical);
    if (!twisted) {
        return direction;
    }
    return vertical ? Point{-direction.x, direction.y} : Point{direction.x, -direction.y};
}

std::optional<FlatStep> step_flat(FlatStep from, Point way, const Grid& grid)
{
    const Point on_grid{way.x * from.east.x + way.y * from.south.x,
                        way.x * from.east.y + way.y * from.south.y};
    const auto cell = grid.cell_at(from.cell + on_grid);
    if (!cell) {
        return std::nullopt;
    }
    if (grid.area().contains(from.cell + on_grid)) {
        return FlatStep{*cell, from.flat + way, from.east, from.south};
    }
    return FlatStep{*cell, from.flat + way, turned_at_edge(from.east, on_grid, grid),
                    turned_at_edge(from.south, on_grid, grid)};
}

/// Puts an object that lies across joined edges back together, by walking over its cells and
/// their neighbours.
void lay_flat(Phases& phases, const Rule& rule)
{
    const Grid& grid = rule.grid;
    CellList around;
    for (const CellList& phase : phases) {
        around.insert(around.end(), phase.begin(), phase.end());
    }
    std::set<Point> unvisited;
    for (int ring = 0; ring < rule.range(); ++ring) {
        for (const Point place : places_around(cell_list_of(cells_of(around).occupied()))) {
            if (const auto cell = grid.cell_at(place); cell && unvisited.insert(*cell).second) {
                around.emplace_back(*cell);
            }
        }
    }
    std::map<Point, Point> flat_places;
    std::deque<FlatStep> queue{{.cell = phases.front().front()}};
    unvisited.erase(queue.front().cell);
    for (; !queue.empty(); queue.pop_front()) {
        flat_places[queue.front().cell] = queue.front().flat;
        for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            const auto next = step_flat(queue.front(), way, grid);
            if (next && unvisited.erase(next->cell) != 0) {
                queue.push_back(*next);
            }
        }
    }
    for (CellList& phase : phases) {
        for (ListedCell& cell : phase) {
            cell = {flat_places[cell], cell.state};
        }
        sort_cells(phase);
    }
}

SeparateObject describe_on_board(Phases phases, const Rule& rule, const Budget& budget)
{
    const Rect bounds = bounds_of(phases.front());
    const ListRule list_rule(rule);
    keep_one_period(phases);
    if (rule.grid.topology != Topology::plane) {
        lay_flat(phases, rule);
        // A spaceship that circles the grid is still a spaceship.
        const auto orbit = trace_orbit(phases.front(), list_rule, phases.size() / 2, budget);
        if (orbit && orbit->moves()) {
            return {apgcode_of(orbit->phases, true, list_rule), bounds};
        }
    }
    return {apgcode_of(phases, false, list_rule), bounds};
}

} // namespace

BoardCycle from_first_moment(BoardCycle cycle, Simulation& simulation, const TimedCells& start)
{
    cycle.start = first_moment(simulation, start, cycle.start, [&](const TimedCells& moment) {
        simulation.advance(cycle.period);
        return simulation.cells() == moment.cells;
    });
    // first_moment never tests `start`, but the board may have been in the cycle from then on.
    if (cycle.start.time == start.time + 1) {
        simulation.resume_from(start);
        simulation.advance(cycle.period);
        cycle.start = simulation.cells() == start.cells ? start : cycle.start;
    }
    return cycle;
}

std::optional<BoardCycle> find_board_cycle(Simulation& simulation, std::uint64_t limit)
{
    const TimedCells start = simulation.moment();
    // Brent's method: compare with a board that is kept for ever longer stretches.
    for (std::uint64_t stretch = 256;; stretch *= 2) {
        const TimedCells kept = simulation.moment();
        const std::uint64_t population = simulation.population();
        for (std::uint64_t period = 1; period <= stretch; ++period) {
            if (simulation.exhausted()) {
                return std::nullopt;
            }
            simulation.advance(1);
            if (simulation.population() == population && simulation.cells() == kept.cells) {
                return from_first_moment({kept, period}, simulation, start);
            }
        }
        if (kept.time >= limit) {
            return std::nullopt;
        }
    }
}

std::optional<BoardCycle> find_recorded_cycle(Simulation& simulation, const TimedCells& start,
                                              std::uint64_t shortest)
{
    const auto step = period_of_populations(simulation.populations());
    if (!step || *step < shortest) {
        return std::nullopt;
    }
    const TimedCells now = simulation.moment();
    Simulation ahead = simulation.branch(now);
    // A pattern that turns or mirrors itself repeats its population up to four times a period.
    while (ahead.time() < 4 * *step) {
        ahead.advance(*step);
        if (ahead.cells() == now.cells) {
            return from_first_moment({now, ahead.time()}, simulation, start);
        }
    }
    return std::nullopt;
}

std::vector<SeparateObject> objects_on_board(Simulation& simulation, const BoardCycle& cycle,
                                             const Rule& rule)
{
    simulation.resume_from(cycle.start);
    Phases phases;
    for (std::uint64_t total = 0; phases.size() < cycle.period; simulation.advance(1)) {
        total += simulation.population();
        if (total > 4 * max_orbit_cells) {
            throw Error(fmt::format("the board repeats with period {}, but has too many cells to "
                                    "follow its objects for that long",
                                    cycle.period));
        }
        phases.push_back(cell_list_of(simulation.cells()));
    }
    std::vector<SeparateObject> objects;
    for (Phases& object : separate_objects(phases, {}, rule, simulation.budget())) {
        simulation.budget().check();
        objects.push_back(describe_on_board(std::move(object), rule, simulation.budget()));
    }
    return objects;
}

} // namespace life
