#include "life/format/patterns/list_columns.hpp"
#include "life/format/patterns/picture_layout.hpp"
#include "life/format/patterns/plaintext.hpp"
#include "life/format/splitting.hpp"
#include "life/format/text/fields.hpp"
#include "life/format/text/symbol_row.hpp"

namespace life {
namespace {

/// Whether the line is a row of a table, with a number for one of its values.
bool has_number_field(std::string_view line)
{
    const std::size_t mark = line.find_first_of(",;\t");
    return mark != std::string_view::npos &&
           std::ranges::any_of(split(line, line[mark]),
                               [](auto field) { return field_value(field).has_value(); });
}

/// Whether the line is a comment, a line of words, or the "x,y" above a list. A mistyped row or
/// cell is not a heading.
bool is_heading(std::string_view line)
{
    constexpr std::size_t bytes_examined = 60;
    const std::string_view start = trimmed(leading_text(line, bytes_examined));
    if (is_picture_comment(start)) {
        return true;
    }
    if (!has_word(start)) {
        return start.find_first_of("yYrR") != std::string_view::npos && list_columns(start, {});
    }
    if (is_picture_row(start) || has_number_field(start)) {
        return false;
    }
    // A picture drawn in two letters seems to have words too, but never has a third symbol.
    std::u32string symbols;
    for (SymbolRow row(start); const auto symbol = row.next();) {
        if (*symbol != SymbolRow::blank && symbols.find(*symbol) == std::u32string::npos) {
            symbols += *symbol;
        }
    }
    return symbols.size() > 2 || symbols.starts_with(SymbolRow::unreadable);
}

/// Without blank lines, or lines such as "=====", at either end.
std::string_view without_dividers(std::string_view rows)
{
    // A picture without dots may draw its dead cells as dashes.
    const std::string_view marks = rows.find('.') != rows.npos ? " \t\n=~-_" : " \t\n=~";
    const std::size_t first = rows.find_first_not_of(marks);
    if (first == std::string_view::npos) {
        return {};
    }
    rows = rows.substr(0, rows.find('\n', rows.find_last_not_of(marks)));
    rows = rows.substr(rows.rfind('\n', first) + 1);
    return rows.find_first_not_of("#-_ ") == std::string_view::npos ? std::string_view() : rows;
}

/// The lines between two headings, and the headings directly above them.
struct HeadedRows {
    std::string_view heading;
    std::string_view rows;
    bool follows_blank_line = false;
};

std::vector<HeadedRows> headed_rows(std::string_view text, const Budget& budget)
{
    // For speed, lines without '!', '#' or a letter other than O are skipped: they cannot be
    // headings.
    const auto may_head = [](auto c) {
        const auto lower = c | ' ';
        return (lower >= 'a' && lower <= 'z' && lower != 'o') || c == '!' || c == '#';
    };
    std::vector<HeadedRows> found;
    HeadedRows next{text.substr(0, 0)};
    for (std::string_view rest = text; next.heading.end() != text.end();) {
        budget.check();
        const std::string_view line = take_line_with(rest, may_head);
        if (!line.empty() && !is_heading(line)) {
            continue;
        }
        const std::string_view between(next.heading.end(), line.begin());
        next.rows = without_dividers(between);
        if (!next.rows.empty()) {
            found.push_back(next);
            next.follows_blank_line = between.ends_with("\n\n");
        }
        // Consecutive comments make one heading. Of other consecutive headings, only the last
        // counts.
        const bool goes_on =
            next.rows.empty() && is_picture_comment(next.heading) && is_picture_comment(line);
        next.heading = {goes_on ? next.heading.begin() : line.begin(), line.end()};
    }
    return found;
}

} // namespace

std::vector<std::string_view> headed_patterns(std::string_view text, const Budget& budget)
{
    const std::vector<HeadedRows> blocks = headed_rows(text, budget);
    if (blocks.size() < 2) {
        return {};
    }
    std::vector<std::string_view> found;
    for (const auto& [heading, rows, follows_blank_line] : blocks) {
        budget.check();
        const bool adjoins = trimmed({heading.end(), rows.begin()}).empty();
        RecognisedText pattern = recognise_format({heading.begin(), rows.end()});
        if (!adjoins || pattern.format == nullptr) {
            pattern = recognise_format(rows);
        }
        // Some headings do not start a new pattern: a comment within a list of cells, and, unless a
        // blank line comes before it, a bare '!' or any heading in a text whose first rows have
        // none.
        const bool is_within =
            !found.empty() &&
            ((is_picture_comment(heading) && pattern.format == &cell_list_format) ||
             ((blocks.front().heading.empty() || trimmed(heading) == "!") && !follows_blank_line));
        if (is_within) {
            found.back() = {found.back().begin(), rows.end()};
        } else if (pattern.format != nullptr) {
            found.push_back(pattern.text);
        }
    }
    return found.size() > 1 ? found : std::vector<std::string_view>{};
}

} // namespace life
