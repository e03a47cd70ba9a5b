#pragma once

#include "life/render/theme.hpp"

#include <optional>
#include <string_view>

namespace life {

/// OSC 11, which asks a terminal for its background colour.
constexpr std::string_view background_request = "\033]11;?\033\\";
/// How the answer starts, after its ESC.
constexpr std::string_view background_answer = "]11;";

/// Whether to send background_request to a terminal with this TERM and this many colours.
bool may_ask_background(std::string_view terminal_name, int colours);

/// Reads "]11;rgb:R/G/B", where each part has one to four hexadecimal digits.
std::optional<Rgb> background_from_answer(std::string_view answer);

} // namespace life
