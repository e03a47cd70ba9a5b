#pragma once

#include "life/console/display/display_style.hpp"
#include "life/console/scene.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// The rows under the board that say what is about to happen on it: the legend of the counts, the
/// preview, and the pane of `why`.
struct Explanations {
    bool why = false;
    std::string preview;

    /// How many of the board's rows they take.
    int rows(const Settings& settings, int board_rows) const;
    void draw(Frame& frame, const Box& box, const Scene& scene, const DisplayStyle& look) const;
};

} // namespace life
