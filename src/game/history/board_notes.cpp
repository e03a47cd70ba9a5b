#include "life/game/history/board_notes.hpp"

#include <algorithm>

namespace life {

NoteLine::NoteLine(std::string line, NoteLinePtr before)
    : text(std::move(line)), earlier(std::move(before)),
      bytes(2 * sizeof(NoteLine) + text.size() + (earlier ? earlier->bytes : 0))
{
}

/// Frees the earlier lines in a loop, because recursion over many would overflow the stack.
NoteLine::~NoteLine()
{
    while (earlier.use_count() == 1) {
        earlier = NoteLinePtr(earlier->earlier);
    }
}

NoteLinePtr note_line(const std::string& text, NoteLinePtr earlier)
{
    return text.empty() ? nullptr : std::make_shared<const NoteLine>(text, std::move(earlier));
}

BoardNotes BoardNotes::from(const Notes& notes)
{
    BoardNotes kept{note_line(notes.name), note_line(notes.author), nullptr, notes.typed};
    for (const std::string& comment : notes.comments) {
        kept.last_comment = std::make_shared<const NoteLine>(comment, kept.last_comment);
    }
    return kept;
}

Notes BoardNotes::whole() const
{
    Notes notes{name ? name->text : "", author ? author->text : "", {}, typed};
    for (const NoteLine* line = last_comment.get(); line != nullptr; line = line->earlier.get()) {
        notes.comments.push_back(line->text);
    }
    std::ranges::reverse(notes.comments);
    return notes;
}

std::size_t BoardNotes::bytes_apart_from(const BoardNotes& later) const
{
    const auto apart = [](const NoteLinePtr& own, const NoteLinePtr& other) {
        return !own || own == other || (other && own == other->earlier) ? 0 : own->bytes;
    };
    return apart(name, later.name) + apart(author, later.author) +
           apart(last_comment, later.last_comment);
}

} // namespace life
