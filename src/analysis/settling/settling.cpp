#include "life/analysis/settling/settling.hpp"

#include "life/analysis/settling/board_cycle.hpp"
#include "life/analysis/settling/settling_finder.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/rule/life_like/tables.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::uint64_t count_spaceships(const Ash& ash, OrbitCache& orbits)
{
    std::uint64_t spaceships = 0;
    for (const PlacedOrbit& placed : ash) {
        spaceships += placed.orbit->moves() ? orbits.objects_in(*placed.orbit).size() : 0;
    }
    return spaceships;
}

std::optional<Settling> settling_of(Simulation& simulation, const Rule& rule, std::uint64_t limit)
{
    if (rule.grid.bounded()) {
        const auto cycle = find_board_cycle(simulation, limit);
        if (!cycle || cycle->start.time > limit) {
            return std::nullopt;
        }
        return Settling{simulation.world_at(cycle->start).generation};
    }
    OrbitCache orbits(rule, simulation.budget());
    const auto settled = run_until_settled(simulation, orbits, limit);
    if (!settled) {
        return std::nullopt;
    }
    const TimedCells first = first_settled(*settled, simulation, orbits.rule());
    if (first.time > limit) {
        return std::nullopt;
    }
    return Settling{simulation.world_at(first).generation, count_spaceships(settled->ash, orbits)};
}

} // namespace

bool can_analyse(const World& world)
{
    return !world.mutation.on() && (world.rule.states() == 2 || world.rule.cells().decays());
}

bool can_analyse_quickly(const World& world)
{
    return !world.mutation.on() && is_life_like(world.rule);
}

void check_analysable(const World& world)
{
    check_followable(world);
    if (!can_analyse(world)) {
        throw Error(
            fmt::format("objects are counted only under a rule that has two states, or whose "
                        "cells decay, but {} is not one",
                        world.rule.name()));
    }
}

void check_followable(const World& world)
{
    if (world.mutation.on()) {
        throw Error("analysis needs a rule without mutation, but mutation is on");
    }
    if (world.population() > max_analysed_cells) {
        throw Error(
            fmt::format("the pattern is too large to analyse: {} cells, and the limit is {}",
                        count_text(world.population()), count_text(max_analysed_cells)));
    }
}

std::optional<Settling> find_settling(const World& world, std::uint64_t limit,
                                      const EngineOptions& options, const Budget& budget)
{
    try {
        check_analysable(world);
        Simulation simulation(world, options, full_work_limit(world), budget, make_engine(options));
        return settling_of(simulation, world.rule, limit);
    } catch (const Error&) {
        // The copy outgrew the memory limit or the coordinate range, so there is no telling.
        return std::nullopt;
    }
}

} // namespace life
