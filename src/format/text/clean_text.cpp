#include "life/format/text/clean_text.hpp"

#include "life/core/text.hpp"
#include "life/format/text/lines.hpp"

#include <array>
#include <cstring>
#include <vector>

namespace life {
namespace {

struct TextMend {
    std::string_view from;
    std::string_view to;
};

constexpr std::array<TextMend, 10> text_mends{{
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\xc2\xa0", " "},     // no-break space
    {"\xe2\x80\xaf", " "}, // narrow no-break space
    {"\xe2\x80\x89", " "}, // thin space
    {"\xe3\x80\x80", " "}, // ideographic space
    {"\xef\xbb\xbf", ""},  // byte-order mark
    {"\xe2\x80\x8b", ""},  // zero-width space
    {"\xe2\x81\xa0", ""},  // word joiner
    {"\xc2\xad", ""},      // soft hyphen
}};

/// The bytes between two looks at the budget.
constexpr std::size_t clean_stride = 1 << 16;

constexpr bool is_past_ascii(char c) { return (c & 0x80) != 0; }

/// The length of the start of `bytes` that holds nothing to mend, found eight bytes at a time.
std::size_t clean_length(std::string_view bytes)
{
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    std::size_t length = 0;
    for (std::uint64_t word = 0; length + sizeof word <= bytes.size(); length += sizeof word) {
        std::memcpy(&word, bytes.data() + length, sizeof word);
        // Among ASCII bytes, only subtracting 1 from 0 sets a top bit.
        const auto find = [&](std::uint64_t c) { return (word ^ (each_byte * c)) - each_byte; };
        if (((word | find('\r') | find('[') | find('`')) & (each_byte * 0x80)) != 0) {
            break;
        }
    }
    for (; length < bytes.size(); ++length) {
        const char c = bytes[length];
        if (is_past_ascii(c) || c == '\r' || c == '[' || c == '`') {
            break;
        }
    }
    return length;
}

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

/// Moves one character, or its replacement, to `out`.
void mend_character(std::string_view& bytes, std::string& out)
{
    for (const TextMend& mend : text_mends) {
        if (bytes.starts_with(mend.from)) {
            out += mend.to;
            bytes.remove_prefix(mend.from.size());
            return;
        }
    }
    // Latin-1's no-break space, unless it continues a UTF-8 character.
    const bool lone_space = bytes[0] == '\xa0' && (out.empty() || !is_past_ascii(out.back()));
    out += lone_space ? ' ' : bytes[0];
    bytes.remove_prefix(1);
}

/// Tells whether a growing text ends in a comment, and looks at each byte once.
class LastLine {
public:
    bool is_comment(std::string_view text)
    {
        if (const std::size_t end = text.substr(seen_).rfind('\n'); end != text.npos) {
            start_ = seen_ + end + 1;
        }
        seen_ = text.size();
        return start_ < text.size() && (text[start_] == '#' || text[start_] == '!');
    }

private:
    std::size_t start_ = 0;
    std::size_t seen_ = 0;
};

bool is_utf16(std::string_view bytes)
{
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

std::string utf16_to_utf8(std::string_view bytes, const Budget& budget)
{
    const std::size_t high = bytes[0] == '\xfe' ? 0 : 1;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + high]) << 8 |
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        if (at % clean_stride < 4) {
            budget.check();
        }
        char32_t code = unit_at(at);
        if ((code & 0xfc00) == 0xd800 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
        }
        text += encode_utf8({&code, 1});
    }
    return text;
}

/// Without the ^Z or the zeros that old programs put at the end.
std::string_view without_end_marks(std::string_view text)
{
    return text.substr(0, text.find_last_not_of(std::string_view("\0\x1a", 2)) + 1);
}

} // namespace

CleanText::CleanText(std::string_view bytes, const Budget& budget)
{
    if (is_utf16(bytes)) {
        clean(without_end_marks(utf16_to_utf8(bytes, budget)), budget);
        return;
    }
    text_ = without_end_marks(bytes);
    if (clean_length(text_) != text_.size()) {
        clean(text_, budget);
    }
}

void CleanText::clean(std::string_view bytes, const Budget& budget)
{
    std::vector<std::size_t> markers;
    LastLine last_line;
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
            mend_character(bytes, storage_);
        } else if (markers.size() % 2 == 1 || !last_line.is_comment(storage_)) {
            markers.push_back(storage_.size());
        }
    }
    text_ = storage_;
    for (std::size_t end = 1; end < markers.size(); end += 2) {
        code_blocks_.push_back(text_.substr(markers[end - 1], markers[end] - markers[end - 1]));
    }
}

} // namespace life
