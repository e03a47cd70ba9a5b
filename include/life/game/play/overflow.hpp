#pragma once

#include "life/world/world.hpp"

namespace life {

/// The area to show if a pattern has outgrown the `visible` one. Spaceships that fly off from the
/// rest are let go, or the rest would shrink to a dot. Quick enough for each frame.
std::optional<Rect> outgrown_area(const World& world, const Rect& visible);

} // namespace life
