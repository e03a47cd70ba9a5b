#pragma once

#include "life/console/reply.hpp"
#include "life/console/scene.hpp"
#include "life/tui/input/line_editor.hpp"

// The rows at the bottom of the screen, and what floats over the board.

namespace life {

/// A key, and what it does now.
struct Hint {
    std::string_view key;
    std::string_view meaning;
};

/// As many as fit, from the first.
void draw_hints(Frame& frame, int row, const std::vector<Hint>& hints, const DisplayStyle& look);
void draw_console_line(Frame& frame, int row, const LineEditor& editor, const DisplayStyle& look);

/// A short reply. It stays until the next key.
struct Notice {
    std::vector<Line> lines;
    Message::Tone tone = Message::Tone::note;
};

/// Along the bottom of `area`. Returns the rows that they took.
int draw_messages(Frame& frame, const Box& area, const std::vector<Notice>& messages,
                  const DisplayStyle& look);
void draw_graph(Frame& frame, const Box& area, const Records& records, const DisplayStyle& look);

} // namespace life
