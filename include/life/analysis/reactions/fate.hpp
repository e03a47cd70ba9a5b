#pragma once

#include "life/analysis/reactions/machine.hpp"

namespace life {

/// The most generations that are run for one purpose that is known in advance: to bring a stream to
/// something far off, to trace a period, or to find a first moment by bisection.
constexpr std::uint64_t longest_extra_run = 50'000;

/// What a world does for ever, where that has been proved. It is ash that never meets, or a
/// machine with spaceships that keep clear of it. Its orbits belong to the finder's OrbitCache.
struct Fate {
    bool proved = false;
    /// Time 0 of the ash and the machine.
    TimedCells moment;
    /// All of the world that is not in the machine.
    Ash ash;
    std::optional<Machine> machine;
    /// After how long the ash is back, if its spaceships circle a board with joined edges.
    std::uint64_t lap = 0;
    /// How far the world was followed.
    std::uint64_t followed = 0;
    /// Of a fate that is not proved: nothing new happens before this time, which may be long past.
    std::uint64_t calm_until = 0;
    /// The start, or where it last coasted to. From there, `moment` is quick to reach on an engine.
    TimedCells last_leap;

    bool has_streams() const { return machine && !machine->emitted.empty(); }
    bool settles() const { return proved && !has_streams(); }
    /// Whether the ash alone gives the cells at any later time.
    bool coasts() const { return proved && !machine && lap == 0; }
    /// Of all that stays where it is.
    std::uint64_t period() const;
    /// A multiple of that, and of the period of each spaceship.
    std::uint64_t rhythm() const;
};

/// What is known of a world before it is run.
struct FateHints {
    /// It will probably end in a period that divides this.
    std::uint64_t rhythm = 1;
    /// It is like a world that grows beyond proof, and so is given up once it keeps growing.
    bool expects_growth = false;
};

/// Runs the simulation until its fate is proved, or it is exhausted. It takes a two-state rule.
Fate find_fate(Simulation& simulation, OrbitCache& orbits, FateHints hints = {});

/// The limit for finding a world's fate.
WorkLimit fate_work_limit(const World& world);

} // namespace life
