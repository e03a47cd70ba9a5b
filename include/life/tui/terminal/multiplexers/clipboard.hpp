#pragma once

#include "life/tui/terminal/multiplexers/tmux_pane.hpp"

namespace life {

/// Whether output goes through GNU screen, which prints the end of a long control string.
bool seems_inside_screen();

/// The OSC 52 sequence that offers the text to the clipboard, wrapped to pass through any
/// multiplexer. Nothing if the text is too long to arrive whole.
std::optional<std::string> clipboard_sequence(std::string_view text,
                                              const std::optional<TmuxPane>& tmux);

} // namespace life
