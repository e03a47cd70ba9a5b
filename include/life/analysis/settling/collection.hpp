#pragma once

#include "life/analysis/settling/simulation.hpp"

namespace life {

/// A world's objects, with their bounds at `moment`.
struct ObjectsAtMoment {
    TimedCells moment;
    std::vector<SeparateObject> objects;
    /// Whether any is a gun, a puffer or a rake.
    bool grows = false;
};

/// The objects of a world that is oscillators side by side, some of which are too large or slow to
/// have an Orbit. Nothing for any other world. The simulation is at time 0, and stays there.
std::optional<ObjectsAtMoment> split_collection(Simulation& simulation, OrbitCache& orbits);

} // namespace life
