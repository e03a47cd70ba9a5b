#include "life/core/text.hpp"

#include "life/core/error.hpp"

#include <boost/locale/utf.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <random>

#include <charconv>
#include <iterator>

namespace life {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

/// Whether this is DEL, a C1 control, or a mark that breaks lines or changes the text's direction.
bool steers_terminal(char32_t code)
{
    return (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// How many insertions, deletions, replacements and swaps of neighbouring letters turn `a` into
/// `b`.
std::size_t edit_distance(std::string_view a, std::string_view b)
{
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

char32_t take_character(std::string_view& text)
{
    const char* end = text.data();
    const char32_t code = Utf8::decode(end, text.data() + text.size());
    // After a bad byte, Boost has also consumed the next one, which may be a good character.
    const bool valid = boost::locale::utf::is_valid_codepoint(code);
    text.remove_prefix(valid ? end - text.data() : 1);
    return valid ? code : replacement_character;
}

std::u32string decode_utf8(std::string_view text)
{
    std::u32string codes;
    while (!text.empty()) {
        codes += take_character(text);
    }
    return codes;
}

std::string encode_utf8(std::u32string_view text)
{
    std::string bytes;
    for (const char32_t code : text) {
        Utf8::encode(code, std::back_inserter(bytes));
    }
    return bytes;
}

void refuse_utf16(std::string_view bytes, const std::string& source)
{
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        throw Error("this text is UTF-16; save it as UTF-8", {.source = source});
    }
}

std::string_view leading_text(std::string_view text, std::size_t most_bytes)
{
    // A character has at most three bytes after its first.
    for (std::size_t back = 1; back <= 3 && back <= most_bytes && most_bytes < text.size();
         ++back) {
        if (first_character(text.substr(most_bytes - back)).size() > back) {
            return text.substr(0, most_bytes - back);
        }
    }
    return text.substr(0, most_bytes);
}

std::string_view first_character(std::string_view text)
{
    std::string_view rest = text;
    if (!rest.empty()) {
        take_character(rest);
    }
    return text.substr(0, text.size() - rest.size());
}

bool is_decimal(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, is_decimal_digit);
}

bool is_alphanumeric_or(std::string_view marks, std::string_view text)
{
    return std::ranges::all_of(text, [&](char c) {
        return is_ascii_letter(c) || is_decimal_digit(c) || marks.find(c) != marks.npos;
    });
}

bool is_web_address(std::string_view text)
{
    const std::string start = lower_case(text.substr(0, 8));
    return start.starts_with("https://") || start.starts_with("http://") ||
           start.starts_with("ftp://");
}

std::string printable(std::string_view text)
{
    std::u32string safe;
    for (const char32_t code : decode_utf8(text)) {
        if (code == U'\t') {
            safe += U' ';
        } else if (code < U' ') {
            safe += {U'^', code + U'@'};
        } else {
            safe += steers_terminal(code) ? U'?' : code;
        }
    }
    return encode_utf8(safe);
}

std::string lower_case(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lower_letter);
    return lower;
}

std::string capitalised(std::string_view text)
{
    std::string result(text);
    if (!result.empty() && is_ascii_letter(result.front())) {
        result.front() = static_cast<char>(result.front() & ~0x20);
    }
    return result;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::vector<std::string_view>> table_rows(std::string_view text)
{
    std::vector<std::vector<std::string_view>> rows;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            rows.push_back(split(line, '\t'));
        }
    }
    return rows;
}

std::string joined(std::span<const std::string> parts, std::string_view separator)
{
    return fmt::format("{}", fmt::join(parts, separator));
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width)
{
    width = std::max<std::size_t>(width, 1);
    const std::u32string codes = decode_utf8(text);
    std::u32string_view rest = codes;
    std::vector<std::string> lines;
    while (rest.size() > width) {
        const std::size_t space = rest.substr(0, width + 1).rfind(U' ');
        const bool between_words = space != std::u32string_view::npos && space != 0;
        lines.push_back(encode_utf8(rest.substr(0, between_words ? space : width)));
        rest.remove_prefix(between_words ? space + 1 : width);
    }
    lines.push_back(encode_utf8(rest));
    return lines;
}

std::string folded_name(std::string_view name)
{
    std::string folded;
    for (const char letter : lower_case(name)) {
        if (letter == '&') {
            folded += "and";
        } else if (std::string_view(" \t-_'").find(letter) == std::string_view::npos) {
            folded += letter;
        }
    }
    return folded;
}

std::string listed_words(std::span<const std::string> words, std::string_view conjunction)
{
    return words.size() < 2
               ? joined(words, "")
               : fmt::format("{} {} {}", fmt::join(words.first(words.size() - 1), ", "),
                             conjunction, words.back());
}

std::uint64_t stable_hash(std::string_view text)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

std::string fresh_seed() { return std::to_string(std::random_device()() % 1'000'000); }

std::string grouped(std::string_view digits)
{
    std::string text;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        text += i != 0 && (digits.size() - i) % 3 == 0 ? "," : "";
        text += digits[i];
    }
    return text;
}

std::string size_text(std::size_t bytes)
{
    constexpr std::string_view units = "KMGTPE";
    auto amount = static_cast<double>(bytes) / 1024;
    std::size_t unit = 0;
    for (; amount >= 1000; ++unit) {
        amount /= 1024;
    }
    return fmt::format("{:.3g}{}", amount, units[unit]);
}

std::optional<std::size_t> parse_size(std::string_view text)
{
    double amount = 0;
    const auto [end, fault] = std::from_chars(text.begin(), text.end(), amount);
    std::string unit = lower_case(trimmed({end, text.end()}));
    if (const std::size_t power = unit.empty() ? 4 : std::string_view("kmgt").find(unit[0]);
        power < 4) {
        amount *= static_cast<double>(1ULL << 10 * (power + 1));
        unit.erase(0, 1);
    }
    const bool plausible = amount >= 0 && amount < 1e18;
    const bool in_bytes = unit.empty() || unit == "b" || unit == "ib";
    if (fault != std::errc{} || !plausible || !in_bytes) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(amount);
}

std::vector<std::string> near_words(std::string_view word, std::span<const std::string> candidates)
{
    const std::string wanted = lower_case(word);
    const std::size_t tolerance = std::clamp<std::size_t>((wanted.size() + 1) / 3, 1, 3);
    std::vector<std::pair<std::size_t, std::string>> near;
    for (const std::string& candidate : candidates) {
        if (wanted.size() > candidate.size() + tolerance) {
            continue;
        }
        const std::string lower = lower_case(candidate);
        const std::size_t distance = edit_distance(wanted, lower);
        if (distance <= tolerance || (wanted.size() >= 3 && lower.starts_with(wanted))) {
            // Among equally near candidates, an anagram of the word comes first.
            near.emplace_back(2 * distance + (std::ranges::is_permutation(wanted, lower) ? 0 : 1),
                              candidate);
        }
    }
    std::sort(near.begin(), near.end());
    return strings_of(near, [](const auto& ranked) { return ranked.second; });
}

} // namespace life
