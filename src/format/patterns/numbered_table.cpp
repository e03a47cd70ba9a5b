#include "life/format/read_context.hpp"
#include "life/format/text/fields.hpp"

#include <utility>

namespace life {

// A table as pandas or R saves a data frame, with the columns' numbers or names above, and a number
// before each row. Its values are the rows of a picture. With two columns they may be a list of
// cells.
namespace {

struct NumberedTable {
    char separator = 0;
    std::size_t width = 0;
    bool numbers_rows = false;
    std::string_view rows;
    std::string_view title;
};

/// Whether they are 0, 1, 2 and so on, or the same from 1.
bool counts_up(std::span<const std::string_view> fields)
{
    Wide next = fields.empty() || field_value(fields[0]) == 0 ? 0 : 1;
    return std::ranges::all_of(fields, [&](auto field) { return field_value(field) == next++; });
}

/// Removes the next line that holds a value, and gives its fields without the empty ones at its
/// end. Returns false if there is no such line.
bool take_table_row(std::string_view& text, char separator, std::vector<std::string_view>& fields)
{
    for (fields.clear(); fields.empty() && !text.empty();) {
        split_fields(take_raw_line(text), separator, fields);
        while (!fields.empty() && unquoted(fields.back()).empty()) {
            fields.pop_back();
        }
    }
    return !fields.empty();
}

/// The table whose header is the first line.
std::optional<NumberedTable> table_under_header(std::string_view text)
{
    const std::size_t mark = text.find_first_of(",;\t\n");
    NumberedTable table{mark == std::string_view::npos || text[mark] == '\n' ? ' ' : text[mark]};
    std::vector<std::string_view> names;
    take_table_row(text, table.separator, names);
    const bool has_corner = !names.empty() && unquoted(names[0]).empty();
    names.erase(names.begin(), names.begin() + (has_corner ? 1 : 0));
    const bool named = std::ranges::all_of(names, [&](const std::string_view& name) {
        return std::ranges::any_of(name, is_ascii_letter) && !field_value(name) &&
               (&name == names.data() || name != names[0]);
    });
    if (names.size() < 2 || !(named || counts_up(names))) {
        return std::nullopt;
    }
    table.width = names.size();
    table.rows = text;
    std::vector<std::string_view> first;
    std::vector<std::string_view> second;
    take_table_row(text, table.separator, first);
    take_table_row(text, table.separator, second);
    if (second.empty()) {
        return std::nullopt;
    }
    table.numbers_rows = has_corner || first.size() == table.width + 1;
    // A header that numbers three columns or more is proof enough. Any other header needs numbered
    // rows below it.
    const bool fits =
        (!named && table.width > 2) || (table.numbers_rows && (has_corner || !named) &&
                                        counts_up(std::array{first[0], second[0]}));
    return fits ? std::optional(table) : std::nullopt;
}

std::optional<NumberedTable> numbered_table(std::string_view text)
{
    std::string_view rest = text;
    for (std::size_t titles = 0; titles <= most_title_lines && !rest.empty(); ++titles) {
        std::string_view below = rest;
        const std::string_view line = take_raw_line(below);
        const bool is_blank = line.find_first_not_of(" \t,;") == std::string_view::npos;
        if (auto table = is_blank ? std::nullopt : table_under_header(rest)) {
            table->title = {text.begin(), rest.begin()};
            return table;
        }
        if (!is_blank && !has_word(line)) {
            break;
        }
        rest = below;
    }
    return std::nullopt;
}

/// Calls `visit` with the values of each row.
template <class Visit>
void for_each_table_row(const NumberedTable& table, ReadContext& context, Visit visit)
{
    const std::size_t first = table.numbers_rows ? 1 : 0;
    std::string_view rows = table.rows;
    std::vector<std::string_view> fields;
    std::optional<Wide> number;
    while (take_table_row(rows, table.separator, fields)) {
        context.pace(fields[0]);
        if (fields.size() > first + table.width) {
            throw context.fault(fields.back(),
                                "this row has more values than the table has columns");
        }
        const std::optional<Wide> last = std::exchange(number, field_value(fields[0]));
        if (table.numbers_rows && (!number || (last && number != *last + 1))) {
            throw context.expected(fields[0], "the number of the next row");
        }
        fields.resize(first + table.width, fields.back().substr(fields.back().size()));
        visit(std::span(fields).subspan(first));
    }
}

void read_numbered_table(std::string_view text, ReadContext& context)
{
    const NumberedTable table = numbered_table(text).value_or(NumberedTable{});
    const auto value_of = [&](std::string_view field) {
        const std::optional<Wide> value = unquoted(field).empty() ? 0 : field_value(field);
        if (!value) {
            throw context.expected(trimmed(field), "a whole number");
        }
        return *value;
    };
    for (std::string_view title = table.title; !title.empty();) {
        if (const std::string_view line = take_line(title); has_word(line)) {
            context.add_labelled_comment(line.substr(0, line.find_last_not_of(",; \t") + 1));
        }
    }
    PairReading pairs;
    if (table.width == 2) {
        for_each_table_row(table, context,
                           [&](auto row) { pairs.see(value_of(row[0]), value_of(row[1])); });
        context.warn(pairs.is_doubtful() ? PairReading::warning(pairs.is_list())
                                         : "the two columns after the rows' numbers were read as x "
                                           "and y");
    }
    Wide y = 0;
    for_each_table_row(table, context, [&](auto row) {
        if (table.width == 2 && pairs.is_list()) {
            context.add_run({value_of(row[0]), value_of(row[1])}, 1, 1, row[0]);
            return;
        }
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (const Wide value = value_of(row[x]); value == 1) {
                context.add_run({x, y}, 1, 1, row[x]);
            } else if (value != 0) {
                throw context.fault(row[x], "expected rows of 0 and 1; for a list of cells, name "
                                            "the columns x and y");
            }
        }
        ++y;
    });
}

} // namespace

const FileFormat numbered_table_format{
    .name = "a table with numbered columns",
    .listed_as = "",
    .recognise = {.layout = [](auto text) { return numbered_table(text).has_value(); }},
    .read = read_numbered_table,
};

} // namespace life
