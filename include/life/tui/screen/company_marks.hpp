#pragma once

#include "life/console/club/company.hpp"
#include "life/tui/screen/board_pen.hpp"

namespace life {

/// Each player has the same colour on every screen.
Colour player_colour(const ClubSeat& seat, const DisplayStyle& look);

/// Draws the other players' selections, cursors and names over the board.
void draw_company(BoardPen& pen, const Company& company, const World& world);

} // namespace life
