#pragma once

#include "life/analysis/growth/growth.hpp"

namespace life {

/// Recognises a puffer whose trail does not end in ash: the trail is one long wick, or a fuse burns
/// it from behind. The front of `after` must be that of `before`, but further on. Unless
/// `accept_wicks`, the trail must be separate objects of period 1 or 2. `spare` is for runs of its
/// own, and its time 0 is the time of `before`. The caller fills in the result's time and periods.
std::optional<Growth> find_stretching(const Cells& before, const Cells& after, Simulation& spare,
                                      bool accept_wicks);

} // namespace life
