#pragma once

#include "life/analysis/settling/simulation.hpp"

namespace life {

/// The longest period of an object that settling recognises.
constexpr std::uint64_t longest_settled_period = 2048;

/// Finds what a world on the unbounded plane settles into.
class SettlingFinder {
public:
    SettlingFinder(Simulation& simulation, OrbitCache& orbits)
        : simulation_(simulation), orbits_(orbits)
    {
    }

    /// Runs the simulation until it is ash that will never meet, and then returns true. Gives up at
    /// time `limit`, when it is exhausted, or when `should_stop`, which it asks between stretches.
    /// It may run a little past `limit`, so compare first_settled() with that.
    bool settle(std::uint64_t limit = UINT64_MAX, const std::function<bool()>& should_stop = {});

    // These are for after settle() has returned true.

    const Ash& ash() const { return ash_; }
    /// The first moment from which the world is that ash.
    TimedCells first_settled();
    /// The ash with its time 0 at `moment`, by which the world must have settled.
    Ash ash_from(const TimedCells& moment);

private:
    enum class AshCheck { settled, too_late, skipped_ahead, undecided };

    /// Runs on by a fifth of the run so far, and tells whether the population then looks steady.
    bool run_on();
    /// Tests the islands as they stand, and if that fails and they are not chaotic, watches them.
    AshCheck examine(std::uint64_t longest_window);
    AshCheck examine_in_depth();
    AshCheck watch(std::uint64_t window);
    AshCheck judge(const std::vector<Island>& islands, std::uint64_t max_period);
    bool is_plainly_chaotic(const std::vector<Island>& islands);

    Simulation& simulation_;
    OrbitCache& orbits_;
    std::uint64_t limit_ = 0;
    std::vector<TimedCells> history_;
    Ash ash_;
    /// The simulation's time that is time 0 of ash_.
    std::uint64_t ash_time_ = 0;
};

} // namespace life
