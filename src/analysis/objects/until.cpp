#include "life/analysis/objects/until.hpp"

#include "life/analysis/objects/census.hpp"
#include "life/analysis/settling/board_cycle.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {

Count ticks_until_settled(const World& world, const EngineOptions& options, const Budget& budget)
{
    const World plain = without_idle_markings(world);
    if (can_analyse(plain)) {
        const Census census = take_census(plain, options, budget);
        if (census.grows) {
            throw Error("the pattern never settles, since a part of it grows for ever");
        }
        return census.world.generation - world.generation;
    }
    check_followable(plain);
    Simulation simulation(plain, options, full_work_limit(plain), budget);
    if (const auto cycle = find_board_cycle(simulation)) {
        return cycle->start.time;
    }
    throw Error("the pattern has not settled after " + counted(simulation.time(), "generation"));
}

Count ticks_until_population(const World& world, Crossing crossing, const Count& bound,
                             const EngineOptions& options, const Budget& budget)
{
    constexpr std::uint64_t most_generations = 1'000'000;
    const auto holds = [&](const Count& population) {
        return crossing == Crossing::below ? population < bound : population > bound;
    };
    if (holds(world.population())) {
        return 0;
    }
    const World plain = world.mutation.on() ? world : without_idle_markings(world);
    const WorkLimit limit{most_generations, 8 * full_work_limit(plain).cell_generations,
                          UINT64_MAX - 1};
    Simulation simulation(plain, options, limit, budget, make_engine(options));
    const std::string goal =
        fmt::format("{} {}", crossing == Crossing::below ? "below" : "above", count_text(bound));
    while (!simulation.exhausted()) {
        simulation.advance(1);
        if (holds(simulation.population())) {
            return simulation.time();
        }
    }
    throw Error(fmt::format("the population has not gone {} after {}, when it is {}", goal,
                            counted(simulation.time(), "generation"),
                            count_text(simulation.population())));
}

} // namespace life
