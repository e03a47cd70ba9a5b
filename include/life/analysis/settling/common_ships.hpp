#pragma once

#include "life/analysis/settling/orbit_cache.hpp"

namespace life {

constexpr std::uint64_t common_ship_period = 4;

/// Each phase and orientation of the glider, LWSS, MWSS and HWSS, if they fly with their usual
/// period under the cache's rule, which must have two states. The orbits belong to the cache.
std::vector<const Orbit*> common_ships(OrbitCache& orbits);

} // namespace life
