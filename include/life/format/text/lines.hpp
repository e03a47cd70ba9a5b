#pragma once

#include "life/core/error.hpp"
#include "life/core/geometry.hpp"
#include "life/core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <string_view>

// Helpers for scanning cleaned text. They return views into it, so that an error can work out its
// line and column.

namespace life {

constexpr bool is_line_space(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }

constexpr void skip_line_spaces(std::string_view& text)
{
    while (!text.empty() && is_line_space(text.front())) {
        text.remove_prefix(1);
    }
}

/// Removes any of `characters` from the front of `text`.
constexpr void skip_any_of(std::string_view& text, std::string_view characters)
{
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Removes and returns the text before the first of `stops`, or all of it if there is none.
constexpr std::string_view take_until(std::string_view& text, std::string_view stops)
{
    const std::string_view start = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(start.size());
    return start;
}

/// As take_raw_line, without spaces at either end.
constexpr std::string_view take_line(std::string_view& text)
{
    std::string_view line = take_raw_line(text);
    skip_line_spaces(line);
    while (!line.empty() && is_line_space(line.back())) {
        line.remove_suffix(1);
    }
    return line;
}

/// Removes the last line, and the end of the line before it.
constexpr std::string_view take_last_line(std::string_view& text)
{
    const std::size_t start = text.rfind('\n') + 1;
    const std::string_view line = text.substr(start);
    text = text.substr(0, start == 0 ? 0 : start - 1);
    return line;
}

/// The index of the first character for which `wanted` holds, or the size of the text. For speed,
/// `wanted` is also called with vectors of 16 characters, so it may use only operators.
template <class Test>
std::size_t find_character(std::string_view text, Test wanted)
{
    using Characters [[gnu::vector_size(16)]] = char;
    std::size_t at = 0;
    for (Characters some; at + sizeof some <= text.size(); at += sizeof some) {
        std::memcpy(&some, text.data() + at, sizeof some);
        const auto found = std::bit_cast<std::array<std::uint64_t, 2>>(wanted(some));
        if ((found[0] | found[1]) != 0) {
            break;
        }
    }
    return std::find_if(text.begin() + at, text.end(), wanted) - text.begin();
}

/// Returns the first line in which find_character finds a `wanted` character, and removes it and
/// the lines above it. If there is no such line, it empties the text.
template <class Test>
std::string_view take_line_with(std::string_view& text, Test wanted)
{
    const std::size_t at = find_character(text, wanted);
    text.remove_prefix(at == text.size() ? at : text.rfind('\n', at) + 1);
    return take_raw_line(text);
}

/// If the text starts with `prefix` in any case, perhaps after spaces, removes both and returns
/// true. `prefix` must be in lower case.
constexpr bool take_prefix(std::string_view& text, std::string_view prefix)
{
    std::string_view rest = text;
    skip_line_spaces(rest);
    const auto same = [](char wanted, char found) { return wanted == lower_letter(found); };
    if (rest.size() < prefix.size() ||
        !std::equal(prefix.begin(), prefix.end(), rest.begin(), same)) {
        return false;
    }
    text = rest.substr(prefix.size());
    return true;
}

constexpr bool has_prefix(std::string_view text, std::string_view prefix)
{
    return take_prefix(text, prefix);
}

/// The start of a file's text, made printable and put in quotes for a message.
inline std::string quoted_start(std::string_view text)
{
    return "'" + printable(leading_text(text, 40)) + "'";
}

/// Larger numbers are read as this one, which is past every limit.
constexpr Wide huge_number = Wide{1} << 80;

/// Removes spaces and then, if there is one, a whole number with an optional sign.
constexpr std::optional<Wide> take_integer(std::string_view& text)
{
    skip_line_spaces(text);
    const bool negative = text.starts_with('-');
    std::size_t end = negative || text.starts_with('+') ? 1 : 0;
    if (end == text.size() || !is_decimal_digit(text[end])) {
        return std::nullopt;
    }
    Wide value = 0;
    for (; end < text.size() && is_decimal_digit(text[end]); ++end) {
        value = std::min(value * 10 + (text[end] - '0'), huge_number);
    }
    text.remove_prefix(end);
    return negative ? -value : value;
}

/// A line such as "#C Found in 1970.": its letter, and the rest. If no single letter follows the
/// '#', the tag is 0.
struct TaggedLine {
    char tag = 0;
    std::string_view text;
};

constexpr TaggedLine split_tag(std::string_view line)
{
    line.remove_prefix(1);
    TaggedLine tagged{0, line};
    if (!line.empty() && !is_line_space(line[0]) && (line.size() == 1 || is_line_space(line[1]))) {
        tagged = {line[0], line.substr(1)};
    }
    // Only one space is dropped, since more may line up a drawing in the comments.
    if (!tagged.text.empty() && is_line_space(tagged.text[0])) {
        tagged.text.remove_prefix(1);
    }
    return tagged;
}

} // namespace life
