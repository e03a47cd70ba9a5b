#pragma once

#include "life/console/picture.hpp"
#include "life/game/game.hpp"
#include "life/tui/terminal/frame.hpp"

namespace life {

/// Draws the part of a game that its view covers, from the frame's top-left corner: the cells,
/// axes and edge, and the selection, floating paste and cursor over them.
class BoardView {
public:
    void draw(Frame& frame, const Game& game, const Look& look);

private:
    Painter painter_;
};

} // namespace life
