#pragma once

#include "life/analysis/settling/ash.hpp"

namespace life {

/// The first time, from `from` on, at which one group changes what another does next. Nothing
/// means never: the groups' paths are compared by arithmetic, however far apart they are.
std::optional<Wide> first_meeting(const Ash& ash, const ListRule& rule, Wide from = 0,
                                  const Budget& budget = {});

/// Whether `cells` are the ash as it is at `time`, which may be negative, and it meets nothing from
/// then on. This is how the first settled generation is found: by running the ash backwards.
bool has_settled_into(const Ash& ash, Wide time, const Cells& cells, const ListRule& rule,
                      const Budget& budget);

/// The first and the last time, from `from` on, at which a spaceship may be within reach of an
/// area. The first is after the last if it never is.
std::pair<Wide, Wide> times_near(const PlacedOrbit& ship, const Rect& area, Wide from = 0);

} // namespace life
