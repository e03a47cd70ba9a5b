#pragma once

#include "life/console/display/page.hpp"
#include "life/console/parsing/arguments.hpp"
#include "life/console/scene.hpp"

namespace life {

enum class KeyContext {
    always,
    running,
    floating,
    selecting,
    many_states,
    several_tabs,
    /// A lesson or puzzle is open.
    learning,
    step_done,
    step_astray,
    /// The step has nothing to run.
    step_waits,
};

struct Binding {
    Key key;
    /// It is parsed once, when the first key is pressed.
    std::string_view command;
    KeyContext context = KeyContext::always;
    /// What the help says of this key, and of those after it that have none.
    std::string_view help;
};

/// The screen names this key when the cells are out of sight.
constexpr Key follow_key = control('T');

/// The keys that every player has. The first one that applies wins.
std::span<const Binding> key_bindings();

/// What a key does while the console line is empty. The player's own binding comes first.
Command command_for(Key pressed, const Scene& scene);

/// Takes "KEY COMMAND", or "KEY none" for an empty command.
std::pair<Key, Command> take_binding(Arguments& arguments);

/// Whether running the board is part of a lesson's task. If not, Enter only checks it.
bool wants_running(const Attempt& attempt);

/// A key's name, except that all four arrows are "Arrows".
std::string key_name_in_help(Key pressed);

/// Adds the dozen keys to learn first, or else all the others, without those that are bound anew.
void add_keys_help(Page& page, bool first, const KeyBindings& own, const DisplayStyle& look);
/// Adds the keys that the player has bound, if there are any.
void add_own_keys_help(Page& page, const KeyBindings& own, const DisplayStyle& look);

} // namespace life
