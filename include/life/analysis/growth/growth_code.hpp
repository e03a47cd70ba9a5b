#pragma once

#include "life/analysis/growth/growth.hpp"

namespace life {

/// Moves the still lifes and oscillators that take no part in a gun from it to `rest`.
Growth without_bystanders(Growth growth, const Simulation& simulation, OrbitCache& orbits);

/// Catagolue's code for one grower, which is made from how its population changes. It is
/// "zz_LINEAR" if that takes too long to repeat. The simulation is the one in which it was found.
std::string growth_code(const Growth& growth, const Grower& grower, const Simulation& simulation);

/// The growers, and the objects that belong to none of them.
std::vector<SeparateObject> objects_in_growth(const Growth& growth, const Simulation& simulation,
                                              OrbitCache& orbits);

} // namespace life
