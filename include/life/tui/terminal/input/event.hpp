#pragma once

#include "life/core/key.hpp"
#include "life/tui/terminal/output/frame.hpp"

#include <string>
#include <variant>

namespace life {

struct KeyPress {
    Key key;

    friend bool operator==(const KeyPress&, const KeyPress&) = default;
};

struct Mouse {
    enum class Action { press, drag, release, wheel_up, wheel_down };
    enum class Button { left, middle, right };

    Action action;
    Button button;
    Spot spot;

    friend bool operator==(const Mouse&, const Mouse&) = default;
};

struct Paste {
    /// Lines end in '\n'. The text may hold any other bytes, control codes included.
    std::string text;
    /// The paste passed the size limit or never ended, so the text is not all of it.
    bool incomplete = false;

    friend bool operator==(const Paste&, const Paste&) = default;
};

/// Text that arrives at once, outside paste brackets, is a burst. It may be a paste, or typing that
/// a slow link has bunched up. The decoder's owner supplies these tests to tell which.
struct BurstTests {
    /// Whether to wait longer for the rest. Asked only of `shortest_burst` bytes or more.
    bool (*may_start_paste)(std::string_view text);
    /// Asked when no more is waited for. Lines end in '\n'.
    bool (*is_paste)(std::string_view text);
};

/// Less text than this is passed on without waiting for more. Fingers make such bursts.
constexpr std::size_t shortest_burst = 8;

/// Draw again: the size or what the terminal can show has changed, or the screen was cleared.
struct Redraw {
    friend bool operator==(const Redraw&, const Redraw&) = default;
};

/// The terminal has gone, or a signal asks the program to end.
struct Hangup {
    friend bool operator==(const Hangup&, const Hangup&) = default;
};

using Event = std::variant<KeyPress, Mouse, Paste, Redraw, Hangup>;

} // namespace life
