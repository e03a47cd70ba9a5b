#include "life/analysis/settling.hpp"

#include "life/analysis/board_cycle.hpp"
#include "life/analysis/forecast.hpp"
#include "life/core/error.hpp"
#include "life/core/text.hpp"

#include <fmt/core.h>

namespace life {
namespace {

/// What stands in the way, or "".
std::string obstacle_to_analysis(const World& world)
{
    if (world.rule.states > 2) {
        return fmt::format("{} is a Generations rule with {} states", world.rule.to_string(),
                           world.rule.states);
    }
    if (world.rule.has_b0()) {
        return fmt::format("{} has B0", world.rule.to_string());
    }
    return world.mutation.on() ? "mutation is on" : "";
}

std::uint64_t count_spaceships(const Ash& ash, Catalogue& catalogue)
{
    std::uint64_t spaceships = 0;
    for (const PlacedOrbit& placed : ash) {
        spaceships += placed.orbit->moves() ? catalogue.objects_in(*placed.orbit).size() : 0;
    }
    return spaceships;
}

std::optional<Settling> settling_of_trial(Trial& trial, const Rule& rule, std::uint64_t limit)
{
    if (rule.grid.bounded()) {
        const auto cycle = find_board_cycle(trial, limit);
        if (!cycle || cycle->start.time > limit) {
            return std::nullopt;
        }
        return Settling{trial.world_at(cycle->start).generation};
    }
    Catalogue catalogue(rule, trial.budget());
    Forecast forecast(trial, catalogue);
    if (!forecast.settle(limit)) {
        return std::nullopt;
    }
    const TimedCells first = forecast.first_settled();
    if (first.time > limit) {
        return std::nullopt;
    }
    return Settling{trial.world_at(first).generation, count_spaceships(forecast.ash(), catalogue)};
}

} // namespace

bool can_analyse(const World& world) { return obstacle_to_analysis(world).empty(); }

void check_analysable(const World& world)
{
    if (const std::string obstacle = obstacle_to_analysis(world); !obstacle.empty()) {
        throw Error(fmt::format("analysis needs a two-state rule without B0 or mutation, but {}",
                                obstacle));
    }
    if (world.live.population() > max_analysed_cells) {
        throw Error(
            fmt::format("the pattern is too large to analyse: {} cells, and the limit is {}",
                        grouped(world.live.population().to_string()),
                        grouped(std::to_string(max_analysed_cells))));
    }
}

std::optional<Settling> find_settling(const World& world, std::uint64_t limit,
                                      const EngineOptions& options, const Budget& budget)
{
    try {
        check_analysable(world);
        const auto engine = make_engine(options);
        Trial trial(world, *engine, full_effort(world), budget);
        return settling_of_trial(trial, world.rule, limit);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        // The copy outgrew the memory limit or the coordinate range, so there is no telling.
        return std::nullopt;
    }
}

} // namespace life
