#pragma once

#include "life/console/command.hpp"
#include "life/game/game.hpp"

namespace life {

Reply help_reply(const Look& look);
Reply command_help_reply(const Command& command, const Look& look);
Reply menu_reply(const Look& look);
Reply options_reply(const Game& game, const Look& look);
Reply library_reply(const std::string& query, const Look& look);
Reply notes_reply(const Notes& notes, const Look& look);

} // namespace life
