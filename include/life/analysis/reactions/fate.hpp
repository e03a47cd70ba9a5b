#pragma once

#include "life/analysis/reactions/machine.hpp"

namespace life {

/// The most generations that are run for one purpose that is known in advance: to bring a stream to
/// something far off, to trace a period, or to find a first moment by bisection.
constexpr std::uint64_t longest_extra_run = 50'000;

/// What a world does for ever, if `proved`. It is ash that never meets, or a Machine with
/// spaceships that keep clear of it. Its orbits belong to the OrbitCache given to find_fate.
struct Fate {
    bool proved = false;
    /// Time 0 of the ash and the machine.
    TimedCells moment;
    /// All of the world that is not in the machine.
    Ash ash;
    std::optional<Machine> machine;
    /// If spaceships circle a board with joined edges, the time until all are back. Else 0.
    std::uint64_t lap = 0;
    /// The time that the simulation had reached when the search ended.
    std::uint64_t followed = 0;
    /// If not `proved`: nothing new happens before this time. It may be less than `followed`.
    std::uint64_t calm_until = 0;
    /// The start, or the end of the latest coasting. An engine reaches `moment` quickly from it.
    TimedCells last_leap;

    bool has_streams() const { return machine && !machine->emitted.empty(); }
    bool settles() const { return proved && !has_streams(); }
    /// Whether the ash alone gives the cells at any later time.
    bool coasts() const { return proved && !machine && lap == 0; }
    /// The period of the machine and the stationary ash together.
    std::uint64_t period() const;
    /// A multiple of period(), and of the period of each spaceship.
    std::uint64_t rhythm() const;
};

/// What is known of a world before it is run.
struct FateHints {
    /// It will probably end in a period that divides this.
    std::uint64_t rhythm = 1;
    /// A similar world had no provable fate, so this one is given up sooner if it keeps growing.
    bool expects_growth = false;
    /// If set, it does the running in place of Simulation::advance, and returns false to give up.
    std::function<bool(Simulation&, std::uint64_t generations)> advance;
};

/// Runs the simulation until its fate is proved, or it is exhausted. The rule has two states.
Fate find_fate(Simulation& simulation, OrbitCache& orbits, FateHints hints = {});

WorkLimit fate_work_limit(const World& world);

} // namespace life
