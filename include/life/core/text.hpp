#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// A file of a folder in data/, which the build compiles into the program.
struct EmbeddedFile {
    /// Without its extension.
    std::string_view name;
    std::string_view text;
};

/// What each byte that is not UTF-8 decodes to.
constexpr char32_t replacement_character = U'\ufffd';

/// Removes the first character from `text`, which must not be empty. All decoding is done here.
char32_t take_character(std::string_view& text);
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

/// Throws an Error that says to save `source` as UTF-8 if `bytes` start with a UTF-16 byte-order
/// mark.
void refuse_utf16(std::string_view bytes, const std::string& source);

/// Valid UTF-8 in which control characters, line ends included, have become visible marks.
std::string printable(std::string_view text);

/// The longest start of the text that has at most `most_bytes` and does not split a character.
std::string_view leading_text(std::string_view text, std::size_t most_bytes);
/// All the bytes of the first character. Empty if the text is.
std::string_view first_character(std::string_view text);

// These three know only ASCII, whatever the locale.
constexpr bool is_decimal_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr char lower_letter(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
}

/// Whether the text is one or more decimal digits, and nothing else.
bool is_decimal(std::string_view text);
/// Whether each character is an ASCII letter, a digit or one of `marks`.
bool is_alphanumeric_or(std::string_view marks, std::string_view text);

/// Removes the first line and its end from `text`.
constexpr std::string_view take_raw_line(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// What `text_of`, a function or a member, gives for each of the items.
template <class Items, class TextOf>
std::vector<std::string> strings_of(const Items& items, TextOf text_of)
{
    std::vector<std::string> strings;
    strings.reserve(std::size(items));
    for (const auto& item : items) {
        strings.emplace_back(std::invoke(text_of, item));
    }
    return strings;
}

/// Whether the text starts as "https://", "http://" or "ftp://" does, in any case.
bool is_web_address(std::string_view text);

std::string lower_case(std::string_view text);
/// With its first letter in upper case, if that is ASCII.
std::string capitalised(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The fields of each line of tab-separated text, without blank lines and those that start with
/// '#'.
std::vector<std::vector<std::string_view>> table_rows(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator);

/// Breaks text at spaces into lines of at most `width` characters.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// "Day & Night" and "day-and-night" both become "dayandnight", for comparing names.
std::string folded_name(std::string_view name);

/// "a, b and c".
std::string listed_words(std::span<const std::string> words, std::string_view conjunction = "and");
inline std::string alternatives_text(std::span<const std::string> words)
{
    return listed_words(words, "or");
}

/// FNV-1a, which is the same on every machine and in every release.
std::uint64_t stable_hash(std::string_view text);

/// A random number of up to six digits, as a seed that a player can type again.
std::string fresh_seed();

/// "1234567" becomes "1,234,567".
std::string grouped(std::string_view digits);

/// "512M", "12G".
std::string size_text(std::size_t bytes);
/// Reads bytes written as "4096", "20k", "1.5G" or "512MiB". K is 1024.
std::optional<std::size_t> parse_size(std::string_view text);

/// The candidates that `word` may be a misspelling of, nearest first. Case is ignored.
std::vector<std::string> near_words(std::string_view word, std::span<const std::string> candidates);

} // namespace life
