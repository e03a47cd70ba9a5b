#pragma once

#include "life/tui/screen/board_pen.hpp"
#include "life/world/world.hpp"

namespace life {

/// What goes under the cells: dots or a grid, the axes, the quadrants' names and the board's edge.
void draw_guides(BoardPen& pen, const Rect& board);

/// For a board in pixels, whose other guides BoardRaster draws.
void draw_quadrant_names(BoardPen& pen, const Rect& board);

/// Goes over the cells, but leaves out each number that would cover one.
void draw_axis_numbers(BoardPen& pen, const Rect& board);
/// For a view with no cell in it: says at its edge which way the nearest cells lie, and which key
/// follows them.
void point_to_cells(BoardPen& pen, const World& world);

} // namespace life
