#pragma once

#include "life/console/context.hpp"

namespace life {

/// Replaces the board, lets go of any selection, and fits the view to the new cells.
void start_afresh(ChangeContext& context, const change::Replace& fresh);

/// Takes the view and the settings of a game that has just been loaded or resumed.
void restore_view(ChangeContext& context, const View& saved_view,
                  const AllSettings& saved_settings);

/// Replaces the game with a saved one, or its board with a pattern. `rule` overrides the file's.
/// Returns false if the player is first offered a choice among several patterns. That takes
/// `may_ask`, which is false when commands are waiting to work on the pattern.
bool load_into(ChangeContext& context, const std::string& name,
               const std::optional<Rule>& rule = {}, bool may_ask = true);

/// What `load` does: load_into(), and a note of what was loaded.
void load_named(ChangeContext& context, const std::string& name);

} // namespace life
