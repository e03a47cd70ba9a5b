#pragma once

#include "life/analysis/settling/simulation.hpp"

namespace life {

struct SettledCollection {
    TimedCells first_settled;
    std::vector<SeparateObject> objects;
};

/// The objects of a world that is oscillators side by side, some of which are too large or slow to
/// have an Orbit. Nothing for any other world. The simulation is at time 0, and stays there.
std::optional<SettledCollection> split_collection(Simulation& simulation, OrbitCache& orbits,
                                                  const EngineOptions& options);

} // namespace life
