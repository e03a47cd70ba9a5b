#include "life/console/parsing/script_or_pattern.hpp"

#include "life/console/command_table.hpp"
#include "life/console/parsing/script.hpp"
#include "life/core/text.hpp"
#include "life/format/pattern_file.hpp"
#include "life/format/text/gzip.hpp"

namespace life {
namespace {

/// Only this many bytes at the start of a text are looked at.
constexpr std::size_t telling_size = 1 << 16;

bool is_command_line(const std::string& line)
{
    try {
        return !parse_line({.text = line}).empty();
    } catch (const Error&) {
        return false;
    }
}

bool is_script_remark(const std::string& line)
{
    const std::string plain = tidied(line);
    return trimmed(plain).empty() || trimmed(plain).starts_with('#');
}

bool is_row_of_bits(const std::string& line)
{
    return tidied(line).find_first_not_of("01,; \t[]()") == std::string::npos;
}

/// "1,1,0" is both a cell and a row of a picture. But "0,1,1" and "[[1,1,0]" can only be rows.
bool is_row_and_no_cell(const std::string& line)
{
    return is_row_of_bits(line) &&
           (line.find('0') < line.find('1') || line.find("[[") != std::string::npos);
}

bool holds_commands(std::string_view text)
{
    constexpr std::size_t most_lines = 200;
    std::vector<std::string> lines = script_lines(text.substr(0, telling_size));
    std::erase_if(lines, is_script_remark);
    lines.resize(std::min(lines.size(), most_lines));
    if (std::ranges::any_of(lines, is_row_and_no_cell)) {
        std::erase_if(lines, is_row_of_bits);
    }
    return std::ranges::any_of(lines, is_command_line);
}

} // namespace

bool is_pattern_and_not_commands(std::string_view text)
{
    return looks_like_pattern(text) && !(only_laid_out_like_pattern(text) && holds_commands(text));
}

bool PipedPatternCheck::see(std::string_view bytes)
{
    if (decided_) {
        return false;
    }
    opening_ += bytes;
    const bool enough = bytes.empty() || opening_.size() >= telling_size || is_gzip(opening_);
    const std::string_view whole_lines =
        std::string_view(opening_).substr(0, opening_.find_last_of("\r\n") + 1);
    const std::string_view text =
        bytes.empty() || is_gzip(opening_) || whole_lines.empty() ? opening_ : whole_lines;
    if ((!enough && whole_lines.empty()) ||
        std::ranges::all_of(script_lines(text), is_script_remark)) {
        decided_ = enough;
        return false;
    }
    decided_ = true;
    // The last line may be unfinished, or may only lack its end.
    return (looks_like_pattern(text) || looks_like_pattern(opening_)) && !holds_commands(opening_);
}

} // namespace life
