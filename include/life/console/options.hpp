#pragma once

#include "life/console/command_table.hpp"
#include "life/game/play/setting_table.hpp"

namespace life {

/// Something that `set` sets: a part of the world's rules, or a row of setting_table().
struct Option {
    std::string_view name;
    Scope scope;
    std::string_view summary;
    /// Values for the form to step through. `set` may accept others.
    std::vector<std::string> choices;
    /// As `set` would take it, or "-" where the rule cannot be put this way.
    std::function<std::string(const Scene&)> value;
    /// Reads a value, and gives the action that sets it without a word.
    std::function<Action(Arguments&)> parse;
    /// A line about the present value, if there is one.
    std::function<std::string(const Scene&)> remark;
    /// The value as it is among the choices, where `value` spells it otherwise.
    std::string (*choice)(const Scene&) = nullptr;
    /// Its digits are a set of counts, so JSON gives them as text.
    bool is_digit_set = false;
};

/// Stands above first_expert_setting, wherever the options are listed.
constexpr std::string_view experts_heading = "For experts";

/// Those that change how the world runs.
std::vector<Option> rule_options();
/// Those, and then the settings.
std::span<const Option> options();

/// Takes an option's name. Throws Error, suggesting a near one, if there is no such option.
const Option& take_option(Arguments& arguments);
/// Takes a value for the setting, and gives the action that sets it without a word.
ViewAction take_setting(const Setting& setting, Arguments& arguments);
/// Takes a value for the option, and gives the action that sets it and says so.
Action take_option_value(const Option& option, Arguments& arguments);

/// "HighLife (B36/S23)", or only the spelling. Without the grid.
std::string rule_text(const Rule& rule);
/// "infinite", "30x16" or "30x16 torus".
std::string board_text(const Grid& grid);

} // namespace life
