#pragma once

#include "life/console/session.hpp"

namespace life {

/// The choice among the patterns of an archive or a text. Each entry loads SOURCE/NAME, and the
/// last identifies them all.
Menu menu_to_load(const SeveralPatterns& several);

/// Floats a pasted pattern under the cursor. If the text holds several, it offers the choice.
void place_pasted(Session& session, std::string text);

/// Names the pattern, or each of the patterns, that `name` opens.
void identify_named(Session& session, const std::string& name);

/// Names the world, in plain words for a player.
void identify_world(Session& session, const World& world);

} // namespace life
