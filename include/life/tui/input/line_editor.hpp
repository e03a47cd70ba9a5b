#pragma once

#include "life/tui/terminal/input/event.hpp"

#include <string>
#include <vector>

namespace life {

/// The console line: its text, its caret, and the lines that were entered before.
class LineEditor {
public:
    bool empty() const { return text_.empty(); }
    std::string text() const;
    /// As much around the caret as fits in so many columns, and the caret's column in it.
    std::pair<std::string, int> visible(int room) const;

    void set(std::string_view text);
    void insert(std::string_view text);
    /// Types, moves, deletes or recalls. False if the key does none of these.
    bool press(Key pressed);
    /// Completes the last word as far as it can. Returns the candidates, if there are several.
    std::string complete(bool in_club);
    /// Empties the line into the history.
    std::string submit();

private:
    /// Steps through the history, skipping lines that do not start with what was typed.
    void recall(bool older);
    void erase_back_to(std::size_t start);

    std::u32string text_;
    std::size_t caret_ = 0;
    std::vector<std::u32string> history_;
    /// Counted back from the newest; 0 is the line being typed, which waits in `draft_`.
    std::size_t recalled_ = 0;
    std::u32string draft_;
};

} // namespace life
