#pragma once

#include "life/console/parsing/arguments.hpp"
#include "life/core/key.hpp"

namespace life {

/// As the help writes it and `bind` takes it: "^F", "F2", "Shift+Up".
std::string key_name(Key pressed);

/// The key that has this name, if any. Case does not matter, and ^G may also be written as Ctrl+G,
/// Ctrl-G or C-g.
std::optional<Key> key_called(std::string name);

/// Takes the name of a key that may be bound. Throws Error for any other.
Key take_key(Arguments& arguments);

} // namespace life
