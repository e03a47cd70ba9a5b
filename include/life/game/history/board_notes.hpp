#pragma once

#include "life/format/pattern_file.hpp"

#include <memory>

namespace life {

struct NoteLine;
/// Null stands for no text.
using NoteLinePtr = std::shared_ptr<const NoteLine>;

/// A line of text, and the lines before it.
struct NoteLine {
    NoteLine(std::string line, NoteLinePtr before);
    ~NoteLine();
    NoteLine(const NoteLine&) = delete;
    NoteLine& operator=(const NoteLine&) = delete;

    std::string text;
    NoteLinePtr earlier;
    /// The memory that this line and the earlier ones take.
    std::size_t bytes;
};

/// Null if `text` is empty.
NoteLinePtr note_line(const std::string& text, NoteLinePtr earlier = nullptr);

/// Notes as a game keeps them. Copies share their text, so adding a comment costs only that line,
/// however many versions undo remembers.
struct BoardNotes {
    static BoardNotes from(const Notes& notes);
    Notes whole() const;
    /// The memory that these notes take and `later` does not share.
    std::size_t bytes_apart_from(const BoardNotes& later) const;

    NoteLinePtr name;
    NoteLinePtr author;
    NoteLinePtr last_comment;
    /// See Notes::typed.
    bool typed = false;
};

} // namespace life
