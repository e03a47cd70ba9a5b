#pragma once

#include "life/console/context.hpp"

namespace life {

/// The choice among the patterns of an archive or a text. Each entry loads SOURCE/NAME, and the
/// last identifies them all.
List menu_to_load(const SeveralPatterns& several, const DisplayStyle& look);

/// Floats a pasted pattern under the cursor. If the text holds several, it offers the choice.
void place_pasted(ChangeContext& context, std::string text);

/// Names the pattern, or each of the patterns, that `name` opens.
void identify_named(Context& context, const std::string& name);

/// Names the world, in plain words for a player.
void identify_world(Context& context, const World& world);

} // namespace life
