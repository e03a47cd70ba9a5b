#pragma once

#include "life/analysis/growth/growth.hpp"

namespace life {

/// Recognises a puffer whose trail does not end in ash: the trail is one long wick, or a fuse burns
/// it from behind. The front of the world must be the same after `period`, but further on. Unless
/// `accept_wicks`, the trail must be separate objects of period 1 or 2.
std::optional<Growth> find_stretching(const Simulation& simulation, const TimedCells& before,
                                      const Cells& after, std::uint64_t period,
                                      const OrbitCache& orbits, Engine& spare, bool accept_wicks);

} // namespace life
