#pragma once

#include "life/analysis/settling/ash.hpp"

namespace life {

/// The first time, from `from` on, at which one group changes what another does next. Nothing
/// means never: the groups' paths are compared by arithmetic, however far apart they are.
std::optional<Wide> first_meeting(const Ash& ash, const ListRule& rule, Wide from = 0,
                                  const Budget& budget = {});

/// The first and the last time, from `from` on, at which a spaceship may be within reach of an
/// area. The first is after the last if it never is.
std::pair<Wide, Wide> times_near(const PlacedOrbit& ship, const Rect& area, Wide from = 0);

} // namespace life
