#pragma once

#include "life/console/context.hpp"

namespace life {

/// What a player can come back to, in the order in which the first screen lists it.
enum class Pastime { lesson, puzzle, daily, own_board };

/// Notes in the progress what the player is doing, so that the next game offers that first.
void note_pastime(Context& context, Pastime pastime);
std::optional<Pastime> latest_pastime(const Progress& progress);

/// Readies the tab for a lesson, a puzzle or a duel. It ends any that is on, and keeps the player's
/// own game for return_to_own_board.
void set_own_board_aside(ChangeContext& context);

/// Ends the lesson, puzzle or duel, and says so. Throws Error if none is on.
void return_to_own_board(ChangeContext& context);

} // namespace life
