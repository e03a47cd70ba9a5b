#pragma once

#include "life/console/session.hpp"

namespace life {

/// Replaces the game with a saved one, or its board with a pattern. `rule` overrides the file's.
/// Returns false if the player is first offered a choice among several patterns.
bool load_into(Session& session, const std::string& name, const std::optional<Rule>& rule = {});

} // namespace life
