#pragma once

#include "life/console/session.hpp"

namespace life {

/// What the command line asks of a new game.
struct Opening {
    std::optional<std::string> pattern;
    std::optional<Rule> rule;
    std::vector<std::string> commands;
    bool use_config = true;
};

/// The world of a saved game or of any PATTERN, for work that needs no Game.
PatternFile open_world(const std::string& name, const ReadOptions& options);

/// In the format that the name asks for. Returns what that format leaves out.
std::vector<std::string> save_pattern(const std::string& path, const World& world,
                                      const Notes& notes, std::size_t memory_limit,
                                      const Budget& budget);

/// Replaces the game with a saved one, or its board with a pattern. `rule` overrides the file's.
void load_into(Session& session, const std::string& name, const std::optional<Rule>& rule = {});

/// Applies the config file, the rule and the pattern. Throws Error if the pattern cannot be opened.
void set_up(Session& session, const Opening& opening);

/// Floats the pattern under the cursor for a player, or lands it at once for a script or at `cell`.
void offer_pattern(Session& session, const PatternFile& file,
                   const std::optional<Point>& cell = {});

} // namespace life
