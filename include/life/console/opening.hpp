#pragma once

#include "life/console/session.hpp"
#include "life/game/storage/saved_game.hpp"

namespace life {

/// What the command line asks of a new game.
struct Opening {
    std::optional<std::string> pattern;
    std::optional<Rule> rule;
    std::vector<std::string> commands;
    bool use_config = true;
};

void restore_game(Session& session, const SavedGame& saved);
/// For a game that has just been restored or resumed.
void restore_view(Session& session, const View& view, const Settings& settings);

/// Applies the config file, the rule and the pattern. Throws Error if the pattern cannot be opened.
void set_up(Session& session, const Opening& opening);

} // namespace life
