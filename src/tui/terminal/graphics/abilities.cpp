#include "life/tui/terminal/graphics/abilities.hpp"

#include "life/core/text.hpp"
#include "life/system/environment.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace life {
namespace {

/// These terminals draw sextants even if the font lacks them. There is no way to ask about that.
constexpr std::array sextant_terminals{"contour", "foot", "ghostty", "kitty", "vte", "wezterm"};

/// 0 stands for a field that is no number.
std::vector<int> answer_numbers(std::string_view fields)
{
    std::vector<int> numbers;
    for (const std::string_view field : split(fields, ';')) {
        std::from_chars(field.begin(), field.end(), numbers.emplace_back());
    }
    return numbers;
}

} // namespace

bool Abilities::may_ask(std::string_view terminal_name)
{
    return !terminal_name.starts_with("tmux") && !terminal_name.starts_with("screen") &&
           environment_variable("TMUX").empty() && environment_variable("STY").empty();
}

void Abilities::read_answer(std::string_view answer)
{
    if (answer == "_Gi=31;OK") {
        kitty = true;
    } else if (answer.starts_with("P>|")) {
        const std::string name = lower_case(answer.substr(3));
        multiplexer = name.starts_with("tmux") || name.starts_with("zellij");
        text_erases_tiles = name.starts_with("wezterm");
        // xterm reversed the meaning of this mode in its version 369.
        const bool old_xterm = name.starts_with("xterm(") && name.size() > 6 &&
                               answer_numbers(name.substr(6)).front() < 369;
        sixel_at_cursor = old_xterm ? "\033[?80h" : "\033[?80l";
        sextants = std::ranges::any_of(sextant_terminals,
                                       [&](const char* known) { return name.starts_with(known); });
    } else if (answer.starts_with("[?1;0;") && answer.ends_with('S')) {
        colour_registers = std::clamp(answer_numbers(answer.substr(6)).front(), 2, 256);
    } else if (answer.starts_with("[6;") && answer.ends_with('t')) {
        const std::vector<int> sides = answer_numbers(answer.substr(3));
        const Spot size{sides.back(), sides.front()};
        character = is_character_size(size) ? std::optional(size) : std::nullopt;
    } else if (answer.starts_with("[?") && answer.ends_with('c')) {
        // The first number is the model, and the others are its features.
        const std::vector<int> numbers = answer_numbers(answer.substr(2));
        sixel = std::count(numbers.begin() + 1, numbers.end(), 4) > 0;
        // GNOME's terminals have drawn sextants since 0.60, but gave no name until 0.76.
        const int vte_version = answer_numbers(environment_variable("VTE_VERSION")).front();
        sextants = sextants || (numbers.front() == 65 && vte_version >= 6000);
    }
}

} // namespace life
