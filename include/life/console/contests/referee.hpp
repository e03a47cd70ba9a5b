#pragma once

#include "life/console/context.hpp"

// What commands do to a duel. All but the first two need one to be on in the current tab.

namespace life {

/// Without an opponent it picks one to suit the player, and without a seed it makes one up.
void start_duel(ChangeContext& context, std::optional<Opponent> opponent, const std::string& seed);
/// Goes on with the duel that the two have, or else deals one. Throws Error outside a club.
void start_club_duel(ChangeContext& context, const std::string& typed_name);

/// Throws Error unless `cells` is one cell of the board, and the duel is not over.
void move_in_duel(ChangeContext& context, const Pattern& cells);
void show_duel(ChangeContext& context);
/// Takes the cursor to a good flip.
void hint_in_duel(ChangeContext& context);
/// From the same start.
void restart_duel(ChangeContext& context);
/// From a new start, and at the next level if the player has just won.
void deal_next_duel(ChangeContext& context);

} // namespace life
