#pragma once

#include "life/console/club/company.hpp"
#include "life/console/command.hpp"
#include "life/core/key.hpp"
#include "life/game/contests/duel.hpp"
#include "life/game/lessons/attempt.hpp"
#include "life/game/play/game_state.hpp"
#include "life/game/play/view_state.hpp"

namespace life {

/// The keys that a player has bound. An empty command marks a key that was given back its usual
/// meaning, so that saving the config drops its line.
using KeyBindings = std::map<Key, Command>;

struct TabSummary {
    std::string name;
    Count generation;
    Count population;
    bool current = false;
    /// The id of the club's board that it has, or 0.
    std::int64_t shared_board = 0;
};

/// A copy of all that a player's screen shows.
struct Scene {
    /// The current tab's, as the latest change left it.
    GameState game;
    ViewState state;
    Pace pace;
    std::optional<Attempt> attempt;
    std::optional<Duel> duel;

    Settings settings;
    KeyBindings bindings;
    std::vector<TabSummary> tabs;
    /// If the current tab's board is shared.
    std::optional<Company> company;
};

} // namespace life
