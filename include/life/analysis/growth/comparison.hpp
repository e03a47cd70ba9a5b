#pragma once

#include "life/analysis/growth/growth.hpp"

namespace life {

/// Proves that the simulation's world grows from its present moment on, with a period near the one
/// that its population has `suggested`. See find_stretching for `accept_wicks`.
std::optional<Growth> growth_near_period(Simulation& simulation, std::uint64_t suggested,
                                         bool accept_wicks, OrbitCache& orbits);

} // namespace life
