#pragma once

#include "life/console/display/display_style.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

Style style_of(const Span& span);
int line_width(const Line& line);

/// In at most `room` columns. Returns the columns that it took.
int draw_line(Frame& frame, Spot spot, const Line& line, int room);

/// From the top of the box, as many as it has rows for. The first `skipped` are left out.
void draw_lines(Frame& frame, const Box& box, std::span<const Line> lines, int skipped = 0);

/// Clears the box, draws a border with a title, and returns the space inside its margins.
Box draw_window(Frame& frame, const Box& box, std::string_view title, const DisplayStyle& look);

/// Says, in the bottom border of a window, that there is more below.
void draw_more_mark(Frame& frame, const Box& window, const DisplayStyle& look);

/// A box of this size, or as much of it as fits, in the middle of `area`.
Box centred_in(const Box& area, int width, int height);

/// The style of the status line, and of whatever is chosen in a panel.
Style bar_style(const DisplayStyle& look);

/// Gives the whole frame the theme's background, if the terminal's own does not suit it.
void paint_background(Frame& frame, const DisplayStyle& look);

/// Gives a row of a box the bar's background.
void highlight_row(Frame& frame, const Box& box, int row, const DisplayStyle& look);

} // namespace life
