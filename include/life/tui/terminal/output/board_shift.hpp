#pragma once

#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// How far the text in the top `rows` rows has moved, along one axis. Nothing unless moving it on
/// the terminal would save much of the work of drawing `after`. The frames must be of one size.
std::optional<Spot> find_board_shift(const Frame& before, const Frame& after, int rows);

/// The frame with the text of its top `rows` rows moved, and blanks in the space that it leaves.
Frame shifted_board(const Frame& frame, Spot shift, int rows);

} // namespace life
