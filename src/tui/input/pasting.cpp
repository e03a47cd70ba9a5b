#include "life/tui/input/pasting.hpp"

#include "life/console/dropped_path.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/parsing/script_or_pattern.hpp"
#include "life/core/text.hpp"
#include "life/format/pattern_file.hpp"

#include <algorithm>

namespace life {
namespace {

bool is_cells(const Statement& words)
{
    return std::all_of(words.begin(), words.end(), [](const Word& word) {
        return word.text.find_first_not_of("0123456789, \t") == std::string::npos &&
               std::count(word.text.begin(), word.text.end(), ',') == 2;
    });
}

bool is_start(const Statement& words)
{
    return lower_case(words.front().text) == "start" &&
           (words.size() == 1 || (words.size() == 2 && is_decimal(words[1].text)));
}

/// The lines as one, if they hold nothing but cells and START.
std::optional<std::string> as_game_line(const std::vector<std::string>& lines)
{
    std::string all;
    bool after_cells = false;
    for (const std::string& line : lines) {
        const Place place{.text = tidied(line)};
        if (place.text.find('"') < place.text.find('#')) {
            return std::nullopt;
        }
        for (const Statement& words : split_statements(place)) {
            const bool cells = is_cells(words);
            if (!cells && !is_start(words)) {
                return std::nullopt;
            }
            // Cells join into one command, so that one undo takes them all back.
            const std::string_view separator = cells && after_cells ? " " : "; ";
            all.append(all.empty() ? "" : separator)
                .append(place.text, words.front().begin, words.back().end - words.front().begin);
            after_cells = cells;
        }
    }
    return all.empty() ? std::nullopt : std::optional(all);
}

} // namespace

std::variant<PastedText, PastedPattern, PastedPath> classify_paste(const Paste& paste,
                                                                   bool mid_line)
{
    if (paste.incomplete) {
        throw Error("the paste was too long or did not arrive whole, so none of it was used");
    }
    if (const auto path = dropped_path(paste.text)) {
        if (!mid_line) {
            return PastedPath{*path};
        }
        return PastedText{as_word(*path) + (paste.text.ends_with(' ') ? " " : "")};
    }
    const auto lines = script_lines(trimmed(paste.text));
    const bool is_pattern = is_pattern_and_not_commands(paste.text);
    // A picture of 0 and 1 that is three cells wide would pass for cells here.
    const bool is_picture = is_pattern && only_laid_out_like_pattern(paste.text);
    if (const auto line = is_picture ? std::nullopt : as_game_line(lines)) {
        return PastedText{*line};
    }
    if (lines.size() == 1 && !mid_line && !is_pattern && is_web_address(lines.front())) {
        throw web_address_error(lines.front());
    }
    if (lines.size() <= 1 && (mid_line || !is_pattern)) {
        return PastedText{lines.empty() ? "" : lines.front()};
    }
    if (!is_pattern) {
        throw Error("the paste holds no pattern, and is not lines of Q,X,Y and START; to run a "
                    "script, use source FILE");
    }
    return PastedPattern{paste.text};
}

} // namespace life
