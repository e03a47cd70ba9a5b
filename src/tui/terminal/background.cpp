#include "life/tui/terminal/background.hpp"

#include "life/core/text.hpp"

#include <array>
#include <charconv>

namespace life {

bool may_ask_background(std::string_view terminal_name, int colours)
{
    // The Linux console has no answer, and older ones print the question.
    return colours > 0 && !terminal_name.starts_with("linux");
}

std::optional<Rgb> background_from_answer(std::string_view answer)
{
    const auto parts = split(answer.substr(answer.find(':') + 1), '/');
    if (!answer.starts_with(std::string(background_answer) + "rgb") || parts.size() < 3) {
        return std::nullopt;
    }
    std::array<std::uint8_t, 3> channels{};
    for (std::size_t i = 0; i < channels.size(); ++i) {
        const std::string_view digits = parts[i];
        unsigned value = 0;
        if (digits.empty() || digits.size() > 4 ||
            std::from_chars(digits.begin(), digits.end(), value, 16).ptr != digits.end()) {
            return std::nullopt;
        }
        channels[i] = static_cast<std::uint8_t>(value * 255 / ((1U << 4 * digits.size()) - 1));
    }
    return Rgb{channels[0], channels[1], channels[2]};
}

} // namespace life
