#include "life/analysis/reactions/future.hpp"

#include "life/analysis/settling/settling.hpp"

namespace life {

bool can_name_reactions(const World& world)
{
    const Rule& rule = world.rule;
    return can_analyse_quickly(world) && rule.states() == 2 &&
           rule.background() == Background::dead;
}

const FutureLook* UndisturbedFuture::at(std::uint64_t time, const Budget& budget)
{
    const std::lock_guard guard(lock_);
    auto look = looks_.find(time);
    if (look == looks_.end()) {
        look = looks_.emplace(time, work_out(time, budget.silent())).first;
    }
    return look->second ? &*look->second : nullptr;
}

const Fate& UndisturbedFuture::fate(const Budget& budget)
{
    const std::lock_guard guard(lock_);
    if (!fate_) {
        Simulation simulation(start_, options_, fate_work_limit(start_), budget.silent());
        fate_ = find_fate(simulation, orbits_.emplace(start_.rule, budget));
    }
    return *fate_;
}

std::optional<FutureLook> UndisturbedFuture::work_out(std::uint64_t time,
                                                      const Budget& budget) const
{
    if (!can_name_reactions(start_)) {
        const auto engine = make_short_run_engine(start_, options_);
        engine->load(start_);
        engine->advance(time, budget);
        budget.check();
        return FutureLook{engine->snapshot().cells};
    }
    // The limits are higher than a changed world's, so that this can be run at least as far.
    constexpr std::uint64_t most_cells = 1'000'000;
    const WorkLimit limit = fate_work_limit(start_);
    Simulation simulation(start_, options_,
                          {2 * limit.generations, 4 * limit.cell_generations, most_cells}, budget);
    for (OrbitCache orbits(start_.rule, budget); simulation.time() < time;) {
        if (simulation.exhausted()) {
            return std::nullopt;
        }
        run_towards(simulation, orbits, time);
    }
    FutureLook look{simulation.cells(), islands_of(simulation)};
    std::sort(look.islands.begin(), look.islands.end());
    return look;
}

} // namespace life
