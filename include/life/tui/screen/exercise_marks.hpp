#pragma once

#include "life/game/lessons/attempt.hpp"
#include "life/tui/screen/board_pen.hpp"

namespace life {

/// What a lesson or puzzle draws over its board: the shaded area, the player's flips, the cells
/// that hints have given away, and the stars.
void draw_exercise_marks(BoardPen& pen, const Attempt& attempt, const World& world);

} // namespace life
