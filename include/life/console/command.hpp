#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace life {

struct ViewContext;
class QueryContext;
class ChangeContext;

/// Works on the player's view and settings. It must be quick, since the screen waits for it.
/// It is a type of its own because g++ 12 crashes if copying a variant of plain functions throws.
struct ViewAction : std::function<void(ViewContext&)> {
    using function::function;
};
/// Works on a copy of the game, while the board plays on.
using QueryAction = std::function<void(QueryContext&)>;
/// Has the board to itself, and alters it by applying a Change.
using ChangeAction = std::function<void(ChangeContext&)>;

using Action = std::variant<ViewAction, QueryAction, ChangeAction>;
/// In the order of Action's alternatives.
enum class ActionKind { view, query, change };

/// What becomes of the full screen's open panel when a key or a list gives a command.
enum class PanelEffect {
    closes,
    /// The panel stays, as a list does while the player visits its places or zooms on them.
    keeps,
    /// The command opens a panel, and its key closes that again.
    toggles,
    /// The same for the pane that explains the cell at the cursor.
    toggles_why,
};

/// What a line asks for, once it has been parsed. Keys, menus and lists hold these too.
struct Command {
    Command() = default;
    template <std::convertible_to<Action> Work>
    Command(Work action, std::string typed_as = {}, PanelEffect effect = PanelEffect::closes)
        : actions{Action(std::move(action))}, text(std::move(typed_as)), panel(effect)
    {
    }

    bool empty() const { return actions.empty(); }
    /// That of its most demanding action.
    ActionKind kind() const
    {
        const auto most = std::ranges::max_element(actions, {}, &Action::index);
        return static_cast<ActionKind>(empty() ? 0 : most->index());
    }

    /// They run in turn, until one fails.
    std::vector<Action> actions;
    /// How to type it. This is only ever shown.
    std::string text;
    PanelEffect panel = PanelEffect::closes;
    /// It uses the list that a query makes, so it must not overtake one.
    bool awaits_queries = false;
};

} // namespace life
