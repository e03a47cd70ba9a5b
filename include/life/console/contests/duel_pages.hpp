#pragma once

#include "life/console/display/page.hpp"
#include "life/console/learning/wording.hpp"
#include "life/game/contests/duel.hpp"

namespace life {

/// "You" and "Computer", or "First" and "Second".
std::string_view side_name(const Duel& duel, int side);
/// "Duel against the computer: easy, seed 12".
std::string duel_title(const Duel& duel);
/// "Move 3 of 30".
std::string duel_move_text(const Duel& duel);
/// What the latest moves were, and the rules or the result. It names keys if `keys`, and otherwise
/// commands.
std::vector<Passage> duel_passages(const Duel& duel, bool keys, const DisplayStyle& look);
/// What the mover's flip of that cell would gain or lose, against a tick with no flip.
std::string flip_text(const Duel& duel, Point flip);

/// For the line console. With a `flip`, it also shows the board that this would lead to.
Page duel_page(const Duel& duel, const DisplayStyle& look, std::optional<Point> flip = {});

} // namespace life
