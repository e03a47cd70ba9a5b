#pragma once

#include "life/console/scene.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// Shortens itself to fit. `cap` is the limit on bytes a second, if there is one.
void draw_status(Frame& frame, int row, const Scene& scene, std::optional<std::size_t> cap,
                 const DisplayStyle& look);

} // namespace life
