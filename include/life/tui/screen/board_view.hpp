#pragma once

#include "life/console/display/picture.hpp"
#include "life/console/scene.hpp"
#include "life/tui/screen/board_pen.hpp"

namespace life {

/// The cursor needs no colour, since no cell has its shape. On a live cell it is reversed.
void draw_cursor(BoardPen& pen, const World& world);

/// Draws the part of a game that its view covers, from the frame's top-left corner: the cells,
/// axes and edge, and the selection, floating paste and cursor over them.
class BoardView {
public:
    void draw(Frame& frame, const Scene& scene, const DisplayStyle& look);

    /// Whether the axes have numbers.
    bool numbered = true;
    /// Whether the cursor shows even while the game runs.
    bool keeps_cursor = false;
    /// Cells that the board may have later, to show faintly behind those that it has.
    Pattern ghost;

private:
    void draw_in_pixels(Frame& frame, BoardPen& pen, const Canvas& canvas,
                        const Scene& scene) const;

    Painter painter_;
    /// The Era::board whose cells' ages `painter_` holds.
    std::uint64_t board_ = 0;
};

} // namespace life
