#pragma once

#include "life/game/play/settings.hpp"

#include <span>
#include <string>
#include <vector>

namespace life {

/// What a setting belongs to, which decides where it is kept.
enum class Scope {
    /// The world, so that undo takes a change back.
    world,
    /// Another way to write a part of the rule. The config has only the whole rule.
    part_of_rule,
    board,
    player,
    /// The terminal in use. A saved game leaves these out, since its reader has another.
    terminal,
};

/// The setting `counts` also goes by this name, in scripts, configs and saved games.
constexpr std::string_view other_name_of_counts = "hints";

/// A row of the table that `set`, the options form, the config and saved games all work from.
struct Setting {
    std::string_view name;
    Scope scope;
    std::string_view summary;
    /// The values that the form steps through.
    std::vector<std::string> choices;
    /// The present value, as `read` takes it.
    std::string (*text)(const AllSettings&);
    /// Sets a value from lower-case text. Returns false, and changes nothing, if it is not valid.
    bool (*read)(const std::string& text, AllSettings&);
    /// Describes the valid values, if they are more than `choices`.
    std::string_view expected;
    /// A line about the present value.
    std::string_view (*remark)(const Settings&) = nullptr;

    std::string saved_name() const
    {
        return std::string(name == "counts" ? other_name_of_counts : name);
    }
};

/// Those of the game come first, and the expert's begin at first_expert_setting.
std::span<const Setting> setting_table();
constexpr std::string_view first_expert_setting = "preview";

/// Null if there is none of that name.
const Setting* find_setting(std::string_view name);

/// Takes a saved game's settings, except those of the terminal.
void take_saved_settings(AllSettings& own, const AllSettings& saved);

/// Also by its American spelling. Null if there is none.
const Theme* theme_called(std::string name);

} // namespace life
