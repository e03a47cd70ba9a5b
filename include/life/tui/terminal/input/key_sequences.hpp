#pragma once

#include "life/tui/terminal/input/event.hpp"

#include <optional>
#include <string_view>

namespace life {

/// The key that an escape sequence stands for in any common terminal. `body` follows the ESC, as in
/// "[1;2A" or "OP".
std::optional<Key> key_from_sequence(std::string_view body);

/// The mouse report that an escape sequence holds: "[<0;12;5M", or "[M" and three bytes.
/// The older form does not say which button was released, so it is taken to be `held`.
std::optional<Mouse> mouse_from_sequence(std::string_view body, Mouse::Button held);

} // namespace life
