#pragma once

#include "life/console/context.hpp"

// The config file has a line "version 1", then "NAME VALUE" for each option as `set` takes it, and
// "bind KEY COMMAND" for each key that the player has bound.

namespace life {

/// Applies the player's defaults, if there are any. Warns of each line that it skips.
void apply_config(ChangeContext& context);

/// Makes the options and the keys the player's defaults, and returns the file's path.
std::string save_config(const Scene& scene);

/// Keeps one key's binding in the config, and leaves the rest of the file as it is.
void save_binding(Key pressed, const Command& command);

} // namespace life
