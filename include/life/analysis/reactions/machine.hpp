#pragma once

#include "life/analysis/reactions/coasting.hpp"

namespace life {

/// Cells that are back in their places after each period, perhaps with new spaceships beside them.
/// It holds all the guns, oscillators and still lifes of a board, and the ships between them.
struct Machine {
    std::uint64_t period = 0;
    /// Empty if there are too many cells to hold.
    std::vector<Pattern> phases;
    /// Every cell of every phase.
    Pattern trail;
    /// The ships that it makes in one period, placed where they are as the next begins.
    Ash emitted;

    const Pattern& phase_at(std::uint64_t time) const { return phases[time % period]; }
};

/// The spaceships among the islands that seem to have left all else behind. This is only a guess,
/// which first_contact() then checks.
Ash leaving_ships(const std::vector<Island>& islands, OrbitCache& orbits);

/// `stationary` must be ash that never meets, holds no spaceship, and has this period.
Machine machine_of(const Ash& stationary, std::uint64_t period);

/// Runs a simulation on until its present cells are seen to be a machine, whose period divides
/// `multiple`. Gives nothing if it is not one. What it emits may yet hit it; see first_contact().
std::optional<Machine> trace_machine(Simulation& simulation, OrbitCache& orbits,
                                     std::uint64_t multiple);

/// A time before which the machine, all that it emits and the `others`, which are spaceships, keep
/// clear of each other. Nothing means that they do for ever.
std::optional<Wide> first_contact(const Machine& machine, const Ash& others,
                                  const OrbitCache& orbits, const Budget& budget);

} // namespace life
