#include "life/format/read_context.hpp"
#include "life/format/text/lines.hpp"

namespace life {

// David Bell's format: plaintext with counts, and lines of commands such as "5k3h@!".
namespace {

bool is_dblife_settings(std::string_view line)
{
    return line.ends_with("@!") && line.find_first_not_of("0123456789hjkl ") == line.size() - 2;
}

bool is_dblife(std::string_view text)
{
    bool marked = false;
    bool counted = false;
    bool has_live_cells = false;
    int lines = 0;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        lines += line.empty() ? 0 : 1;
        if (is_dblife_settings(line)) {
            return lines == 1 || marked;
        }
        if (line.starts_with('!')) {
            marked = marked || lines == 1;
        } else if (!line.empty()) {
            if (line.find_first_not_of("0123456789.O") != std::string_view::npos ||
                is_decimal_digit(line.back())) {
                return false;
            }
            counted = counted || line.find_first_of("23456789") != std::string_view::npos ||
                      line.find("10") != std::string_view::npos ||
                      (marked && line.find("11") != std::string_view::npos);
            has_live_cells = has_live_cells || line.find('O') != std::string_view::npos;
        }
    }
    return counted && has_live_cells && lines > 1;
}

Wide take_dblife_count(std::string_view& line, const ReadContext& context)
{
    const std::string_view start = line;
    const Wide count = is_decimal_digit(line[0]) ? take_integer(line).value_or(0) : 1;
    if (count == 0 || count > max_coord) {
        throw context.fault(start, "a count must be from 1 to 2^62");
    }
    return count;
}

/// The offset that a line such as "5k3h@!" gives. The letters h, j, k and l move as in vi.
WidePoint dblife_move(std::string_view line, const ReadContext& context)
{
    WidePoint move;
    for (skip_line_spaces(line); line != "@!"; skip_line_spaces(line)) {
        const Wide count = take_dblife_count(line, context);
        if (!is_ascii_letter(line[0])) {
            throw context.expected(line, "'h', 'j', 'k' or 'l' after a count");
        }
        (line[0] == 'h' || line[0] == 'l' ? move.x : move.y) +=
            line[0] == 'h' || line[0] == 'k' ? -count : count;
        line.remove_prefix(1);
    }
    return move;
}

void read_dblife_row(std::string_view row, WidePoint next, ReadContext& context)
{
    while (!row.empty()) {
        context.pace(row);
        const std::string_view start = row;
        const Wide count = take_dblife_count(row, context);
        if (row.starts_with('O') || row.starts_with('o') || row.starts_with('*')) {
            context.add_run(next, count, 1, start);
        } else if (!row.starts_with('.')) {
            throw context.expected(row, "'.' or 'O'");
        }
        row.remove_prefix(1);
        next.x += count;
    }
}

void read_dblife(std::string_view text, ReadContext& context)
{
    WidePoint next_row;
    for (text = trimmed(text); !text.empty();) {
        const std::string_view line = take_line(text);
        context.pace(line);
        if (is_dblife_settings(line)) {
            next_row = next_row + dblife_move(line, context);
        } else if (line.starts_with('!')) {
            context.add_labelled_comment(trimmed(line.substr(1)));
        } else {
            read_dblife_row(line, next_row, context);
            ++next_row.y;
        }
    }
}

} // namespace

const FileFormat dblife_format{
    .name = "dblife",
    .listed_as = "",
    .recognise = {.layout = is_dblife},
    .read = read_dblife,
};

} // namespace life
