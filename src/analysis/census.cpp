#include "life/analysis/census.hpp"

#include "life/analysis/board_cycle.hpp"
#include "life/analysis/bucket_sort.hpp"
#include "life/analysis/forecast.hpp"
#include "life/analysis/names.hpp"
#include "life/analysis/settling.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"

#include <fmt/core.h>
#include <map>

namespace life {
namespace {

using PlacesByCode = std::map<std::string, std::vector<Rect>>;

Error unsettled_error(const Trial& trial)
{
    return Error(fmt::format(
        "the pattern has not settled after {} generations, when it has {} cells",
        grouped(std::to_string(trial.time())), grouped(std::to_string(trial.population()))));
}

TimedCells census_of_board(Trial& trial, const Rule& rule, PlacesByCode& places)
{
    const auto cycle = find_board_cycle(trial);
    if (!cycle) {
        throw unsettled_error(trial);
    }
    for (const Catalogue::Object& object : objects_on_board(trial, *cycle, rule)) {
        places[object.apgcode].push_back(object.bounds);
    }
    return cycle->start;
}

TimedCells census_of_plane(Trial& trial, const Rule& rule, PlacesByCode& places)
{
    Catalogue catalogue(rule, trial.budget());
    Forecast forecast(trial, catalogue);
    if (!forecast.settle()) {
        throw unsettled_error(trial);
    }
    TimedCells first = forecast.first_settled();
    for (const PlacedOrbit& placed : forecast.ash_from(first)) {
        for (const Catalogue::Object& object : catalogue.objects_in(*placed.orbit)) {
            places[object.apgcode].push_back(
                Rect::between(placed.corner + object.bounds.top_left(),
                              placed.corner + object.bounds.bottom_right()));
        }
    }
    return first;
}

} // namespace

Census take_census(const World& world, const EngineOptions& options, const Budget& budget)
{
    check_analysable(world);
    const auto engine = make_engine(options);
    Trial trial(world, *engine, full_effort(world), budget);
    PlacesByCode places_by_code;
    const TimedCells settled = world.rule.grid.bounded()
                                   ? census_of_board(trial, world.rule, places_by_code)
                                   : census_of_plane(trial, world.rule, places_by_code);

    Census census{trial.world_at(settled)};
    for (auto& [apgcode, places] : places_by_code) {
        std::sort(places.begin(), places.end(), [](const Rect& a, const Rect& b) {
            return reads_before(a.top_left(), b.top_left());
        });
        census.rows.push_back({apgcode, object_name(apgcode, world.rule), std::move(places)});
    }
    bucket_sort_descending(census.rows, [](const CensusRow& row) { return row.places.size(); });
    return census;
}

} // namespace life
