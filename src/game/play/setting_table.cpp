#include "life/game/play/setting_table.hpp"

#include "life/core/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

constexpr std::array<std::string_view, 6> glyph_names{"auto",  "blocks",   "braille",
                                                      "ascii", "sextants", "pixels"};
constexpr std::array<std::string_view, 2> coordinate_names{"quadrant", "signed"};

/// For a member whose values, from 0 up, have these names.
template <auto member, const auto& names>
Setting named_setting(std::string_view name, Scope scope, std::string_view summary,
                      std::string_view (*remark)(const Settings&) = nullptr)
{
    const auto text = [](const AllSettings& all) {
        return std::string(names[static_cast<std::size_t>(all.player.*member)]);
    };
    const auto read = [](const std::string& word, AllSettings& all) {
        auto& value = all.player.*member;
        const auto found = std::ranges::find(names, word);
        if (found != names.end()) {
            value = static_cast<std::remove_reference_t<decltype(value)>>(found - names.begin());
        }
        return found != names.end();
    };
    return {name, scope, summary, {names.begin(), names.end()}, text, read, "", remark};
}

template <bool Settings::*member>
Setting switch_setting(std::string_view name, Scope scope, std::string_view summary)
{
    const auto text = [](const AllSettings& all) {
        return std::string(all.player.*member ? "on" : "off");
    };
    const auto read = [](const std::string& word, AllSettings& all) {
        if (word != "on" && word != "off" && word != "toggle") {
            return false;
        }
        all.player.*member = word == "toggle" ? !(all.player.*member) : word == "on";
        return true;
    };
    return {name, scope, summary, {"on", "off"}, text, read};
}

std::vector<std::string> theme_choices()
{
    std::vector<std::string> names = theme_names();
    names.insert(names.begin(), "auto");
    return names;
}

std::string theme_text(const AllSettings& all)
{
    return std::string(all.player.theme != nullptr ? all.player.theme->name : "auto");
}

bool read_theme(const std::string& name, AllSettings& all)
{
    const Theme* theme = theme_called(name);
    if (theme == nullptr && name != "auto") {
        return false;
    }
    all.player.theme = theme;
    return true;
}

std::string_view theme_remark(const Settings& settings)
{
    return settings.theme != nullptr ? std::string_view(settings.theme->summary)
                                     : "whichever suits the terminal's background";
}

std::string_view glyphs_remark(const Settings& settings)
{
    constexpr std::array<std::string_view, glyph_names.size()> remarks{
        "the finest that the terminal is known to draw",
        "two dots to a character; any font has them",
        "eight dots to a character; some fonts lack them",
        "for a terminal without Unicode",
        "six dots to a character; some fonts lack them",
        "pictures; blank if the terminal has none"};
    return remarks[static_cast<std::size_t>(settings.glyphs)];
}

std::string step_text(const AllSettings& all) { return std::to_string(all.pace.step); }

bool read_step(const std::string& text, AllSettings& all)
{
    const Count ticks = Count::parse(text.substr(text.starts_with('+') ? 1 : 0)).value_or(0);
    if (ticks.is_zero() || ticks > Pace::max_step) {
        return false;
    }
    all.pace.step = static_cast<unsigned>(ticks.saturated());
    return true;
}

std::string speed_text(const AllSettings& all)
{
    const auto& speed = all.pace.speed;
    if (!speed) {
        return "auto";
    }
    return speed->is_max() ? "max" : speed->text();
}

bool read_speed(const std::string& text, AllSettings& all)
{
    Pace& pace = all.pace;
    const std::pair<std::string_view, std::optional<Speed>> named[] = {
        {"auto", std::nullopt},
        {"slow", Speed::slow},
        {"normal", Speed::normal},
        {"fast", Speed::fast},
        {"max", 0},
        {"faster", pace.rate().faster()},
        {"slower", pace.rate().slower()}};
    for (const auto& [name, speed] : named) {
        if (text == name) {
            pace.speed = speed;
            return true;
        }
    }
    const auto speed = Speed::parse(text);
    pace.speed = speed ? speed : pace.speed;
    return speed.has_value();
}

std::string bandwidth_text(const AllSettings& all)
{
    const auto rate = all.player.bandwidth;
    if (rate.value_or(0) == 0) {
        return rate ? "unlimited" : "auto";
    }
    return *rate % 1024 == 0 ? fmt::format("{}k", *rate / 1024) : std::to_string(*rate);
}

bool read_bandwidth(const std::string& text, AllSettings& all)
{
    const std::size_t rate = parse_size(text).value_or(0);
    if (text != "auto" && text != "unlimited" && (rate < 1024 || rate > std::size_t{1000} << 20)) {
        return false;
    }
    all.player.bandwidth = text == "auto" ? std::nullopt : std::optional(rate);
    return true;
}

} // namespace

std::span<const Setting> setting_table()
{
    using enum Scope;
    static const std::vector<Setting> table{
        {"speed",
         board,
         "the steps that the game makes in a second",
         {"auto", "2", "10", "60", "max"},
         speed_text,
         read_speed,
         "slow, normal, fast, max, or ticks a second from 1/60 up, such as 0.5 or 20"},
        {"theme", player, "colours; paper suits a light background", theme_choices(), theme_text,
         read_theme, "", theme_remark},
        switch_setting<&Settings::counts>("counts", player,
                                          "each cell shows its neighbours and its fate"),
        switch_setting<&Settings::preview>("preview", player,
                                           "show what a piece or a cell would lead to"),
        {"step",
         board,
         "the ticks that the game moves at a time",
         {"1", "2", "4", "8", "15", "30", "46", "60", "120"},
         step_text,
         read_step,
         "a number of ticks from 1 to 1000000000"},
        named_setting<&Settings::paste, paste_mode_names>(
            "paste", player, "a piece adds to, flips or replaces cells"),
        named_setting<&Settings::glyphs, glyph_names>("glyphs", terminal,
                                                      "what cells are drawn with", glyphs_remark),
        named_setting<&Settings::signed_coordinates, coordinate_names>(
            "coords", player, "show cells as quadrant,x,y or as signed x,y"),
        switch_setting<&Settings::engine_shown>("show-engine", player,
                                                "the status line names the engine"),
        switch_setting<&Settings::mouse>("mouse", terminal, "off lets the terminal select text"),
        {"bandwidth",
         terminal,
         "most bytes a second to send to the terminal",
         {"auto", "8k", "16k", "32k", "128k", "unlimited"},
         bandwidth_text,
         read_bandwidth,
         "auto, unlimited, or bytes a second from 1k to 1000M, such as 20k"},
    };
    return table;
}

const Setting* find_setting(std::string_view name)
{
    const auto found = std::ranges::find(setting_table(), name, &Setting::name);
    return found == setting_table().end() ? nullptr : &*found;
}

void take_saved_settings(AllSettings& own, const AllSettings& saved)
{
    for (const Setting& setting : setting_table()) {
        if (setting.scope != Scope::terminal) {
            setting.read(setting.text(saved), own);
        }
    }
}

const Theme* theme_called(std::string name)
{
    if (name.starts_with("color")) {
        name.insert(4, "u");
    }
    return find_theme(name);
}

} // namespace life
