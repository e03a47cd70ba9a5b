#pragma once

#include "life/console/context.hpp"

namespace life {

/// What the command line asks of a new game.
struct Opening {
    std::optional<std::string> pattern;
    std::optional<Rule> rule;
    std::vector<std::string> commands;
    bool use_config = true;
    /// Null without --club.
    std::shared_ptr<Club> club;
};

/// Applies the config file, the rule and the pattern. Throws Error if the pattern cannot be opened.
void set_up(Player& player, const Opening& opening, const Budget& budget);

} // namespace life
