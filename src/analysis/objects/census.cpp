#include "life/analysis/objects/census.hpp"

#include "life/analysis/growth/growth_code.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/analysis/settling/board_cycle.hpp"
#include "life/analysis/settling/collection.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/analysis/settling/settling_finder.hpp"
#include "life/core/bucket_sort.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>
#include <map>

namespace life {
namespace {

Error unsettled_error(const Simulation& simulation)
{
    return Error(
        fmt::format("the pattern has not settled after {} generations, when it has {} cells",
                    count_text(simulation.time()), count_text(simulation.population())));
}

ObjectsAtMoment census_of_board(Simulation& simulation)
{
    const auto cycle = find_board_cycle(simulation);
    if (!cycle) {
        throw unsettled_error(simulation);
    }
    return {cycle->start, objects_on_board(simulation, *cycle, simulation.rule())};
}

ObjectsAtMoment census_of_plane(Simulation& simulation)
{
    OrbitCache orbits(simulation.rule(), simulation.budget());
    if (auto collection = split_collection(simulation, orbits)) {
        return std::move(*collection);
    }
    GrowthFinder growth_finder(simulation, orbits);
    const auto is_growing = [&] { return growth_finder.look(); };
    if (const auto settled = run_until_settled(simulation, orbits, UINT64_MAX, is_growing)) {
        const TimedCells first = first_settled(*settled, simulation, orbits.rule());
        const Ash ash = ash_from_time(settled->ash, settled->time_of(first), orbits);
        return {first, objects_in(ash, orbits)};
    }
    if (const auto& growth = growth_finder.growth()) {
        return {growth->seen, objects_in_growth(*growth, simulation, orbits), true};
    }
    throw unsettled_error(simulation);
}

} // namespace

Census take_census(const World& world, const EngineOptions& options, const Budget& budget)
{
    if (world.rule.cells().unmarked()) {
        return take_census(without_markings(world), options, budget);
    }
    check_analysable(world);
    Simulation simulation(world, options, full_work_limit(world), budget, make_engine(options));
    const ObjectsAtMoment found =
        world.rule.grid.bounded() ? census_of_board(simulation) : census_of_plane(simulation);
    std::map<std::string, std::vector<Rect>> places_by_code;
    for (const SeparateObject& object : found.objects) {
        places_by_code[object.apgcode].push_back(object.bounds);
    }

    Census census{.world = simulation.world_at(found.moment), .grows = found.grows};
    for (auto& [apgcode, places] : places_by_code) {
        sort_places(places);
        census.rows.push_back({apgcode, object_name(apgcode, world.rule), std::move(places)});
    }
    bucket_sort_descending(census.rows, [](const CensusRow& row) { return row.places.size(); });
    return census;
}

} // namespace life
