#include "life/analysis/settling/ash.hpp"

#include "life/core/error.hpp"
#include "life/core/work_scope.hpp"
#include "life/world/runs.hpp"

namespace life {
namespace {

std::vector<Island> gather_islands(const Cells& cells, const CellRuns& runs,
                                   const DisjointSets::Labels& labels)
{
    std::vector<std::size_t> sizes(labels.count);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        sizes[labels.of[index]] += runs[index].right - runs[index].left + 1;
    }
    std::vector<Island> islands(labels.count);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        WorkScope::check();
        CellList& shape = islands[labels.of[index]].shape;
        shape.reserve(sizes[labels.of[index]]);
        for (Coord x = runs[index].left; x <= runs[index].right; ++x) {
            const Point place{x, runs[index].y};
            shape.emplace_back(place, cells.has_higher_states() ? cells.state_at(place) : 1);
        }
    }
    std::erase_if(islands, [](const Island& island) { return island.shape.empty(); });
    for (Island& island : islands) {
        WorkScope::check();
        island.corner = move_to_origin(island.shape);
    }
    return islands;
}

} // namespace

Cells ash_at(const Ash& ash, Wide time)
{
    CellList cells;
    for (const PlacedOrbit& placed : ash) {
        const WidePoint corner = placed.corner_at(time);
        for (const ListedCell& cell : placed.orbit->phase_at(time)) {
            const WidePoint place = corner + widen(cell);
            if (!in_range(place.x) || !in_range(place.y)) {
                throw range_error();
            }
            cells.emplace_back(clamp_point(place), cell.state);
        }
    }
    return cells_of(cells);
}

Ash ash_from_time(const Ash& ash, Wide time, OrbitCache& orbits)
{
    Ash moved;
    moved.reserve(ash.size());
    for (const PlacedOrbit& placed : ash) {
        CellList shape = placed.orbit->phase_at(time);
        const Point corner = move_to_origin(shape);
        moved.push_back({orbits.orbit_of(shape, placed.orbit->period()),
                         clamp_point(placed.corner_at(time) + widen(corner))});
    }
    return moved;
}

std::vector<SeparateObject> objects_in(const Ash& ash, OrbitCache& orbits)
{
    std::vector<SeparateObject> objects;
    for (const PlacedOrbit& placed : ash) {
        for (const SeparateObject& object : orbits.objects_in(*placed.orbit)) {
            objects.push_back({object.apgcode, object.bounds.moved(placed.corner)});
        }
    }
    return objects;
}

std::vector<Island> islands_of(const Cells& cells, const Budget& budget, Coord reach)
{
    const CellRuns runs = runs_of(cells.occupied(), SIZE_MAX, budget);
    return gather_islands(cells, runs, connect_runs(runs, reach, budget).labels());
}

std::vector<Island> islands_along(const Cells& cells, const Pattern& trail, const Budget& budget,
                                  Coord reach)
{
    const CellRuns trail_runs = runs_of(trail, SIZE_MAX, budget);
    const auto trail_labels = connect_runs(trail_runs, reach, budget).labels();

    const CellRuns runs = runs_of(cells.occupied(), SIZE_MAX, budget);
    DisjointSets::Labels labels{.count = trail_labels.count};
    std::size_t holder = 0;
    for (const CellRun& run : runs) {
        while (trail_runs[holder].y < run.y || trail_runs[holder].right < run.left) {
            ++holder;
        }
        labels.of.push_back(trail_labels.of[holder]);
    }
    return gather_islands(cells, runs, labels);
}

Cells cells_of(const std::vector<Island>& islands)
{
    CellList cells;
    for (const Island& island : islands) {
        for (const ListedCell& cell : island.shape) {
            cells.push_back(cell.moved(island.corner));
        }
    }
    return cells_of(cells);
}

IslandKinds::IslandKinds(const std::vector<Island>& islands, OrbitCache& orbits,
                         std::uint64_t max_period, std::size_t most_cells)
{
    for (const Island& island : islands) {
        const Orbit* orbit =
            island.shape.size() <= most_cells ? orbits.orbit_of(island.shape, max_period) : nullptr;
        if (orbit == nullptr) {
            busy.push_back(island);
        } else {
            (orbit->moves() ? ships : stationary).push_back({orbit, island.corner});
        }
    }
}

Ash IslandKinds::periodic() const
{
    Ash all = ships;
    std::ranges::copy(stationary, std::back_inserter(all));
    return all;
}

void IslandKinds::add_periodic(const IslandKinds& other)
{
    std::ranges::copy(other.ships, std::back_inserter(ships));
    std::ranges::copy(other.stationary, std::back_inserter(stationary));
}

IslandKinds loose_objects(const Cells& cells, OrbitCache& orbits, std::uint64_t max_period,
                          const Budget& budget)
{
    constexpr std::size_t most_cells = 2000;
    const Coord reach = orbits.rule().reach();
    Cells rest = cells;
    IslandKinds taken({}, orbits, max_period);
    IslandKinds others(islands_of(rest, budget, reach), orbits, max_period, most_cells);
    // Regroups the cells at another distance, and takes the periodic groups that have busy cells.
    const auto take = [&](Coord distance, bool ships_only) {
        const Pattern busy = cells_of(others.busy).occupied();
        if (busy.empty()) {
            return;
        }
        std::vector<Island> groups = islands_of(rest, budget, distance);
        std::erase_if(groups, [&](const Island& group) {
            return std::ranges::none_of(
                group.shape, [&](Point cell) { return busy.contains(group.corner + cell); });
        });
        IslandKinds found(groups, orbits, max_period, most_cells);
        found.stationary.resize(ships_only ? 0 : found.stationary.size());
        if (const Pattern gone = ash_at(found.periodic(), 0).occupied(); !gone.empty()) {
            taken.add_periodic(found);
            rest = rest.painted(gone, 0);
            others = IslandKinds(islands_of(rest, budget, reach), orbits, max_period, most_cells);
        }
    };
    take(2 * reach, false);
    take(4 * reach, false);
    // Spaceships go first, since what looks like a still life may be a part of a larger one.
    take(1, true);
    take(1, false);
    others.add_periodic(taken);
    return others;
}

std::optional<Ash> ash_of(const std::vector<Island>& islands, OrbitCache& orbits,
                          std::uint64_t max_period)
{
    // Small islands go first, because it is cheapest to find that one of them is not periodic.
    constexpr std::size_t small_island = 64;
    Ash ash;
    ash.reserve(islands.size());
    for (const bool small : {true, false}) {
        for (const Island& island : islands) {
            if ((island.shape.size() <= small_island) != small) {
                continue;
            }
            const Orbit* orbit = orbits.orbit_of(island.shape, max_period);
            if (orbit == nullptr) {
                return std::nullopt;
            }
            ash.push_back({orbit, island.corner});
        }
    }
    return ash;
}

} // namespace life
