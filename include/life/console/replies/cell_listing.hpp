#pragma once

#include "life/console/display/page.hpp"

namespace life {

/// Each cell in reading order, with its state if the rule has more than two. Throws Error if there
/// are too many for the surface.
Page cells_page(const World& world, const DisplayStyle& look);

} // namespace life
