#include "life/game/play/tick_survey.hpp"

#include "life/core/error.hpp"

namespace life {

bool TickAllowance::pay(const Count& live_cells, const Count& remaining)
{
    const Count cost = std::max<Count>(live_cells, 200);
    const bool affordable = remaining * cost <= cells_;
    cells_ = affordable ? cells_ - cost : 0;
    return affordable;
}

std::vector<Count> survey_ticks(const World& world, const Count& ticks, TickAllowance& allowance,
                                const EngineOptions& options, const Budget& budget)
{
    // The ten fullest boards need a snapshot each, so a short run gains nothing from a survey. With
    // more than two states, the population is not the count of live cells that pay() needs.
    constexpr std::uint64_t shortest_run = 64;
    TickAllowance left = allowance;
    if (ticks < shortest_run || world.rule.states() > 2 || !left.pay(world.population(), ticks)) {
        return {};
    }
    std::vector<Count> populations;
    try {
        const auto engine = make_engine(options);
        engine->load(world);
        do {
            engine->advance(1, budget.silent());
            budget.check();
            populations.push_back(engine->population());
        } while (ticks > populations.size() &&
                 left.pay(populations.back(), ticks - populations.size()));
    } catch (const Error&) {
        return {};
    } catch (const std::bad_alloc&) {
        return {};
    }
    allowance = left;
    return populations;
}

} // namespace life
