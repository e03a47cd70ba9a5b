#pragma once

#include "life/console/command.hpp"
#include "life/game/play/view_state.hpp"
#include "life/tui/terminal/input/event.hpp"

namespace life {

/// Turns what the mouse does on the board into commands.
class Pointer {
public:
    /// Moves the cursor and stretches a selection directly in `state`. Anything else is a command.
    Command follow(const Mouse& mouse, const World& world, ViewState& state);

private:
    Command press(Point cell, const World& world, ViewState& state);
    Command drag(Point cell, View& view);

    Spot last_spot_;
    /// The end of the stroke so far, while the left button is drawing.
    std::optional<Point> stroke_;
    bool erasing_ = false;
};

} // namespace life
