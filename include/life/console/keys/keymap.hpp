#pragma once

#include "life/console/display/page.hpp"
#include "life/console/parsing/arguments.hpp"
#include "life/console/scene.hpp"

namespace life {

/// A row of data/keys.tsv.
struct Binding {
    Key key;
    std::string_view situation;
    Command command;
    std::string_view help;
    bool taught_first;
};

/// The screen names this key when the cells are out of sight.
constexpr Key follow_key = control('T');

/// The keys that every player has.
std::span<const Binding> key_bindings();

/// What a key does while the console line is empty. The player's own binding comes first.
Command command_for(Key pressed, const Scene& scene);

/// Takes "KEY COMMAND", or "KEY none" for an empty command.
std::pair<Key, Command> take_binding(Arguments& arguments);

/// A key's name, except that all four arrows are "Arrows".
std::string key_name_in_help(Key pressed);

/// Adds the dozen keys to learn first, or else all the others, without those that are bound anew.
void add_keys_help(Page& page, bool first, const KeyBindings& own, const DisplayStyle& look);
/// Adds the keys that the player has bound, if there are any.
void add_own_keys_help(Page& page, const KeyBindings& own, const DisplayStyle& look);

} // namespace life
