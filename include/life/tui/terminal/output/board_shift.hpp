#pragma once

#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// How far the picture in the top `rows` rows has moved, across or down, if moving it on the
/// terminal would save much of the work of drawing `after`. The frames are of one size.
std::optional<Spot> find_board_shift(const Frame& before, const Frame& after, int rows);

/// The frame with its top `rows` rows moved, and blanks where they have left.
Frame shifted_board(const Frame& frame, Spot shift, int rows);

} // namespace life
