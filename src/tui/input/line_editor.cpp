#include "life/tui/input/line_editor.hpp"

#include "life/console/parsing/completion.hpp"
#include "life/core/text.hpp"

#include <algorithm>
#include <utility>

namespace life {

std::string LineEditor::text() const { return encode_utf8(text_); }

void LineEditor::set(std::string_view text)
{
    text_.clear();
    caret_ = recalled_ = 0;
    insert(text);
}

void LineEditor::insert(std::string_view text)
{
    const std::u32string characters = decode_utf8(printable(text));
    text_.insert(caret_, characters);
    caret_ += characters.size();
}

bool LineEditor::press(Key pressed)
{
    switch (pressed) {
    case key::left:
        caret_ -= caret_ > 0 ? 1 : 0;
        return true;
    case key::right:
        caret_ = std::min(caret_ + 1, text_.size());
        return true;
    case key::home:
    case control('A'):
        caret_ = 0;
        return true;
    case key::end:
    case control('E'):
        caret_ = text_.size();
        return true;
    case key::backspace:
        erase_back_to(caret_ - (caret_ > 0 ? 1 : 0));
        return true;
    case control('U'):
        erase_back_to(0);
        return true;
    case control('W'): {
        const std::u32string_view before = std::u32string_view(text_).substr(0, caret_);
        erase_back_to(before.substr(0, before.find_last_not_of(U' ') + 1).rfind(U' ') + 1);
        return true;
    }
    case key::del:
        text_.erase(caret_, 1);
        return true;
    case control('K'):
        text_.resize(caret_);
        return true;
    case key::up:
    case control('P'):
    case key::down:
    case control('N'):
        recall(pressed == key::up || pressed == control('P'));
        return true;
    default:
        if (is_printable(pressed)) {
            text_.insert(caret_++, 1, pressed);
        }
        return is_printable(pressed);
    }
}

std::string LineEditor::submit()
{
    constexpr std::size_t lines_kept = 500;
    if (!text_.empty() && (history_.empty() || history_.back() != text_)) {
        history_.push_back(text_);
    }
    if (history_.size() > lines_kept) {
        history_.erase(history_.begin());
    }
    std::string line = text();
    set("");
    return line;
}

void LineEditor::recall(bool older)
{
    if (recalled_ == 0) {
        draft_ = text_;
    }
    for (std::size_t next = recalled_; older ? next < history_.size() : next > 0;) {
        next = older ? next + 1 : next - 1;
        const std::u32string& line = next == 0 ? draft_ : history_[history_.size() - next];
        if (line.starts_with(draft_) && (line != text_ || next == 0)) {
            recalled_ = next;
            text_ = line;
            caret_ = text_.size();
            return;
        }
    }
}

std::string LineEditor::complete(bool in_club)
{
    constexpr std::size_t most_shown = 24;
    const Completion completion = life::complete(text(), in_club);
    set(completion.line);
    const auto& words = completion.candidates;
    return joined(std::span(words).first(std::min(words.size(), most_shown)), "  ") +
           (words.size() > most_shown ? "  ..." : "");
}

std::pair<std::string, int> LineEditor::visible(int room) const
{
    const auto part = [&](std::size_t first, std::size_t end) {
        return encode_utf8(std::u32string_view(text_).substr(first, end - first));
    };
    std::size_t first = caret_ - std::min<std::size_t>(caret_, room);
    while (text_width(part(first, caret_)) > room) {
        ++first;
    }
    std::size_t end = std::min(text_.size(), first + room);
    while (text_width(part(first, end)) > room) {
        --end;
    }
    return {part(first, end), text_width(part(first, caret_))};
}

void LineEditor::erase_back_to(std::size_t start)
{
    text_.erase(start, caret_ - start);
    caret_ = start;
}

} // namespace life
