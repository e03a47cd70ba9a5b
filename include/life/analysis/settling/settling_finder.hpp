#pragma once

#include "life/analysis/settling/simulation.hpp"

namespace life {

/// The longest period of an object that settling recognises.
constexpr std::uint64_t longest_settled_period = 2048;

/// What a world on the unbounded plane has settled into.
struct SettledAsh {
    /// Its time 0 is the last moment of `history`.
    Ash ash;
    /// Some moments of the run that led to it, in order.
    std::vector<TimedCells> history;

    /// The time of a moment on the ash's clock.
    Wide time_of(const TimedCells& moment) const { return Wide{moment.time} - history.back().time; }
};

/// Runs the simulation until it is ash that will never meet. Gives up at time `limit`, when it is
/// exhausted, or when `should_stop`, which it asks between stretches. It may run a little past
/// `limit`, so compare first_settled() with that.
std::optional<SettledAsh> run_until_settled(Simulation& simulation, OrbitCache& orbits,
                                            std::uint64_t limit,
                                            const std::function<bool()>& should_stop = {});

/// The first moment from which the world is that ash, but none before the start of its history.
/// This runs the ash backwards by arithmetic, and the simulation to compare with it.
TimedCells first_settled(const SettledAsh& settled, Simulation& simulation, const ListRule& rule);

} // namespace life
