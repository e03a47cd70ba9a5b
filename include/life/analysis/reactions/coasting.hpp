#pragma once

#include "life/analysis/settling/simulation.hpp"

// While a world is ash, it coasts: its cells at any time follow from arithmetic, without a run.

namespace life {

/// The longest period that is looked for in a single island.
constexpr std::uint64_t longest_quick_orbit = 32;
/// An island with more cells is taken to be busy, and is not run to find out.
constexpr std::size_t largest_quick_island = 2000;

/// No world is followed past this time, by which no spaceship has left the coordinate range.
constexpr std::uint64_t last_followed_time = std::uint64_t{1} << 56;

/// How long the ash coasts before it meets itself or the board's edge. Nothing means for ever.
std::optional<Wide> coasting_time(const Ash& ash, const Simulation& simulation,
                                  const OrbitCache& orbits);

/// Moves the simulation on by arithmetic. Its cells must be `ash`, which must coast that long.
void coast(Simulation& simulation, const Ash& ash, std::uint64_t generations);

/// Takes the simulation a part of the way to `time`, by coasting where it can.
void run_towards(Simulation& simulation, OrbitCache& orbits, std::uint64_t time);

} // namespace life
