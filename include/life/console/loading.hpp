#pragma once

#include "life/console/session.hpp"

namespace life {

/// Replaces the game with a saved one, or its board with a pattern. `rule` overrides the file's.
/// Returns false if the player is first offered a choice among several patterns. That takes
/// `may_ask`, which is false when commands are waiting to work on the pattern.
bool load_into(Session& session, const std::string& name, const std::optional<Rule>& rule = {},
               bool may_ask = true);

} // namespace life
