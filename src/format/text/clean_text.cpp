#include "life/format/text/clean_text.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/format/patterns/picture_layout.hpp"
#include "life/format/text/fields.hpp"
#include "life/format/text/lines.hpp"

namespace life {
namespace {

/// The no-break, narrow no-break, thin and ideographic spaces.
constexpr std::u32string_view unusual_spaces = U"\u00a0\u202f\u2009\u3000";
/// The byte-order mark, the zero-width space, the word joiner and the soft hyphen.
constexpr std::u32string_view invisible_characters = U"\ufeff\u200b\u2060\u00ad";

/// How many bytes are cleaned between two checks of the budget.
constexpr std::size_t clean_stride = 1 << 16;

/// How many bytes at the start of `bytes` need no cleaning. The count stops at a byte that is not
/// ASCII, at a CR, and at a '[' or '`', which may start a [code] tag or a Markdown fence.
std::size_t clean_length(std::string_view bytes)
{
    return find_character(
        bytes, [](auto c) { return (c & ~0x7f) != 0 || c == '\r' || c == '[' || c == '`'; });
}

/// Removes a [code] or [/code] tag, or a Markdown fence, if `bytes` start with one.
bool take_code_marker(std::string_view& bytes, bool at_line_start)
{
    if (at_line_start && bytes.starts_with("```")) {
        // A fence may name a language.
        const std::size_t end = bytes.find_first_not_of("`abcdefghijklmnopqrstuvwxyz");
        const bool alone =
            end == std::string_view::npos || bytes[end] == '\n' || bytes[end] == '\r';
        bytes.remove_prefix(alone ? std::min(end, bytes.size()) : 3);
        return true;
    }
    return take_prefix(bytes, "[code]") || take_prefix(bytes, "[/code]");
}

/// Moves one character, or what stands in for it, to `out`. Returns the character.
char32_t mend_character(std::string_view& bytes, std::string& out)
{
    const char* const start = bytes.data();
    char32_t code = take_character(bytes);
    // These bytes are Latin-1's no-break space and soft hyphen. The user cannot see them in an
    // editor, so they are mended like their UTF-8 forms instead of being reported.
    if (*start == '\xa0' || *start == '\xad') {
        code = static_cast<unsigned char>(*start);
    }
    if (code == U'\r') {
        out += bytes.starts_with('\n') ? "" : "\n";
    } else if (unusual_spaces.find(code) != std::u32string_view::npos) {
        out += ' ';
    } else if (invisible_characters.find(code) == std::u32string_view::npos) {
        out.append(start, bytes.data() - start);
    }
    return code;
}

/// Where `line` has a byte that is not UTF-8 and that could change how it is read, or npos.
std::size_t harmful_bad_byte(std::string_view line)
{
    const bool is_prose = line.starts_with("#O ") || is_picture_comment(line) || has_word(line);
    for (std::string_view rest = line; !is_prose && !rest.empty();) {
        const std::size_t at = line.size() - rest.size();
        if (take_character(rest) == replacement_character &&
            !line.substr(at).starts_with("\ufffd")) {
            return at;
        }
    }
    return std::string_view::npos;
}

/// Without the ^Z or the zeros that old programs put at the end.
std::string_view without_end_marks(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(std::string_view("\0\x1a", 2)) + 1);
}

} // namespace

CleanText::CleanText(std::string_view bytes, const Budget& budget) : text_(without_end_marks(bytes))
{
    if (clean_length(text_) == text_.size()) {
        return;
    }
    bytes = text_;
    std::vector<std::size_t> markers;
    std::size_t line_start = 0;
    std::size_t searched = 0;
    // Whether the last line so far is a comment. No byte is searched twice for a line's end.
    const auto is_in_comment = [&] {
        const std::size_t end = std::string_view(storage_).substr(searched).rfind('\n');
        line_start = end != std::string::npos ? searched + end + 1 : line_start;
        searched = storage_.size();
        return storage_[line_start] == '#' || storage_[line_start] == '!';
    };
    storage_.reserve(bytes.size());
    for (std::size_t next_check = 0;;) {
        if (storage_.size() >= next_check) {
            budget.check();
            next_check = storage_.size() + clean_stride;
        }
        const std::size_t length = clean_length(bytes.substr(0, clean_stride));
        storage_ += bytes.substr(0, length);
        bytes.remove_prefix(length);
        if (bytes.empty()) {
            break;
        }
        if (!take_code_marker(bytes, storage_.empty() || storage_.back() == '\n')) {
            has_bad_bytes_ |= mend_character(bytes, storage_) == replacement_character;
        } else if (markers.size() % 2 == 1 || !is_in_comment()) {
            markers.push_back(storage_.size());
        }
    }
    text_ = storage_;
    for (std::size_t end = 1; end < markers.size(); end += 2) {
        code_blocks_.push_back(text_.substr(markers[end - 1], markers[end] - markers[end - 1]));
    }
}

void CleanText::refuse_bad_bytes(const std::string& source, const Budget& budget) const
{
    // A zero byte means binary data, for which the advice to save as UTF-8 would not help.
    if (!has_bad_bytes_ || text_.find('\0') != std::string_view::npos) {
        return;
    }
    for (std::string_view rest = text_; !rest.empty();) {
        budget.check();
        const std::string_view line = take_line_with(rest, [](auto c) { return (c & ~0x7f) != 0; });
        if (const std::size_t at = harmful_bad_byte(line); at != std::string_view::npos) {
            throw Error("this character is not UTF-8; save the file as UTF-8",
                        place_in(text_, line.substr(at), source));
        }
    }
}

} // namespace life
