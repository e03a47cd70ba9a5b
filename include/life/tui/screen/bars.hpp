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

/// Shortens itself to fit. `cap` is the limit on bytes a second, if there is one.
void draw_status(Frame& frame, int row, const Scene& scene, std::optional<std::size_t> cap,
                 const DisplayStyle& look);

/// For a running world that is no game: only its generation and its population.
void draw_brief_status(Frame& frame, int row, const World& world, const DisplayStyle& look);

/// The keys that matter most in the game's present state.
std::vector<Hint> hints_for(const Scene& scene);
/// As many as fit, from the first.
void draw_hints(Frame& frame, int row, const std::vector<Hint>& hints, const DisplayStyle& look);
/// Draws the prompt and the editor's text in the first row of `box`, and puts the caret there.
void draw_editor(Frame& frame, const Box& box, const Span& prompt, const LineEditor& editor,
                 const Style& style = {});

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
