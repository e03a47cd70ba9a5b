#include "life/tui/input/bursts.hpp"

#include "life/console/dropped_path.hpp"
#include "life/console/parsing/script_or_pattern.hpp"
#include "life/format/pattern_file.hpp"

namespace life {
namespace {

bool has_several_lines(std::string_view text)
{
    const std::size_t first_end = text.find_first_of("\r\n", text.find_first_not_of("\r\n"));
    return text.find_first_not_of("\r\n", first_end) != std::string_view::npos;
}

bool reads_as_pattern(std::string_view text)
{
    // Held keys, such as those that zoom, can look like the rows of a picture in two symbols.
    const bool only_keys =
        text.find_first_not_of("+-=_[]<>|~?/., \t\r\n") == std::string_view::npos;
    return is_pattern_and_not_commands(text) && !(only_keys && only_laid_out_like_pattern(text));
}

bool starts_like_pattern(std::string_view text)
{
    return text.starts_with('#') || reads_as_pattern(text);
}

bool is_pattern_or_path(std::string_view text)
{
    // Typing such as ".", Enter, "." reads as a picture, so a pattern must be longer than that.
    // A terminal sends no Enter with a dropped file.
    return (text.size() >= shortest_burst && has_several_lines(text) && reads_as_pattern(text)) ||
           (text.find('\n') == std::string_view::npos && dropped_path(text));
}

} // namespace

BurstTests pattern_and_path_tests() { return {starts_like_pattern, is_pattern_or_path}; }

} // namespace life
