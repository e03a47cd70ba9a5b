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

    /// Runs the simulation until it is ash that will never meet, or has plainly not become that by
    /// time `limit`, or is exhausted. It looks a little past the limit, so true does not yet mean
    /// that the world settled in time. Between stretches of the run, it gives up if `should_stop`.
    bool settle(std::uint64_t limit = UINT64_MAX, const std::function<bool()>& should_stop = {});

    // These are for after settle() has returned true.

    const Ash& ash() const { return ash_; }
    /// The first moment from which the world is that ash.
    TimedCells first_settled();
    /// The ash as it is at a moment at which the world has settled.
    Ash ash_from(const TimedCells& moment);

private:
    enum class AshCheck { settled, too_late, skipped_ahead, undecided };

    /// Runs on for a part of the time so far, and tells whether the population looks steady.
    bool run_on();
    /// Glances at the islands and then, unless they are plainly chaotic, watches.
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
    /// The simulation's time when the ash's is 0.
    std::uint64_t ash_time_ = 0;
};

} // namespace life
