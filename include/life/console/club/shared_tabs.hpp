#pragma once

#include "life/console/context.hpp"

// What commands do to shared boards and their tabs. All of it throws Error outside a club.

namespace life {

/// If the tab has that board of the player's already, this only locks or unlocks it.
void share_board(ChangeContext& context, const std::string& name, bool locked);
void remove_shared_board(ChangeContext& context, const std::string& name);
void join_board(ChangeContext& context, const std::string& name);

// These need a shared board in the current tab, and otherwise throw Error.

/// A tab that was joined closes. One that was shared keeps the cells, as the player's own.
void leave_shared_board(ChangeContext& context);
void make_tab_private(ChangeContext& context);
/// Follows a player's view, or with "", nobody's. Without a name it goes on to the next player.
void watch_player(ChangeContext& context, const std::optional<std::string>& player);
/// Takes the board back to the kept moment of that number, or without one, lists them.
void restore_moment(ChangeContext& context, std::optional<std::size_t> number);

/// A context in which a lesson, a puzzle or a duel can take the board. If the current tab's is
/// shared, it goes to another tab. This works outside a club too.
ChangeContext in_private_tab(ChangeContext& context);

} // namespace life
