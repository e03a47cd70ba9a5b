#include "life/format/patterns/list_columns.hpp"
#include "life/format/text/fields.hpp"

#include <fmt/format.h>

namespace life {

// One cell to a line, as "3,4", "3 4" or "(3, 4)", perhaps under a title and the columns' names.
namespace {

constexpr std::string_view list_padding = " \t,;|";

/// Empty cells of a spreadsheet leave separators at either end.
std::string_view without_list_padding(std::string_view line)
{
    skip_any_of(line, list_padding);
    return line.substr(0, line.find_last_not_of(list_padding) + 1);
}

bool is_list_remark(std::string_view line)
{
    return line.empty() || (line[0] == '#' && !starts_with_spreadsheet_error(line)) ||
           line[0] == '!' || line.starts_with("//");
}

/// Reads a line that is one pair of numbers. On failure, `line` is left starting at the fault.
std::optional<WidePoint> take_listed_pair(std::string_view& line)
{
    const bool bracketed = take_prefix(line, "(") || take_prefix(line, "[");
    const std::optional<Wide> first = take_whole_value(line);
    if (!first || line.empty() || list_padding.find(line[0]) == std::string_view::npos) {
        return std::nullopt;
    }
    skip_line_spaces(line);
    line.remove_prefix(line.find_first_of(list_padding) == 0 ? 1 : 0);
    const std::optional<Wide> second = take_whole_value(line);
    if (!second || (bracketed && !take_prefix(line, ")") && !take_prefix(line, "]")) ||
        !line.empty()) {
        return std::nullopt;
    }
    return WidePoint{*first, *second};
}

/// The number on a line that holds nothing else. Unlike field_value, this refuses "TRUE".
std::optional<Wide> lone_number(std::string_view line)
{
    const std::optional<Wide> number = take_whole_value(line);
    return line.empty() ? number : std::nullopt;
}

/// Such as "20 20", "20x20" or "width: 20".
bool is_size_line(std::string_view line)
{
    std::string_view rest = line;
    if (std::string_view pair = line;
        take_listed_pair(pair) ||
        (take_integer(rest) && take_prefix(rest, "x") && lone_number(rest))) {
        return true;
    }
    const std::string words = lower_case(line.substr(0, 80));
    const auto holds = [&](const char* word) { return words.find(word) != std::string::npos; };
    return std::ranges::any_of(line, is_decimal_digit) &&
           std::ranges::any_of(std::array{"size", "width", "height", "rows", "cols", "columns",
                                          "grid", "board", "dimension"},
                               holds);
}

struct CellListLayout {
    std::string_view title;
    std::string_view cells;
    std::optional<ListColumns> columns;
};

/// Finds where the title ends and the cells start. Returns nothing if no header or pair comes
/// within most_title_lines.
std::optional<CellListLayout> cell_list_layout(std::string_view text)
{
    std::size_t titles = 0;
    for (std::string_view rest = text; !rest.empty() && titles <= most_title_lines;) {
        const std::string_view start = rest;
        const std::string_view title(text.data(), start.data());
        const std::string_view raw = take_raw_line(rest);
        if (const auto columns = list_columns(raw, rest)) {
            return CellListLayout{title, rest, columns};
        }
        if (std::string_view line = without_list_padding(raw); !is_list_remark(line)) {
            // A pair above a count or a header is the size of the board.
            std::string_view after = rest;
            const std::string_view next = take_raw_line(after);
            if (const auto pair = take_listed_pair(line);
                pair && (std::min(pair->x, pair->y) < 2 ||
                         !(lone_number(without_list_padding(next)) || list_columns(next, after)))) {
                return CellListLayout{title, start};
            }
            ++titles;
        }
    }
    return std::nullopt;
}

bool is_cell_list(std::string_view text)
{
    const auto layout = cell_list_layout(text);
    if (!layout) {
        return false;
    }
    // A line or two of sizes may stand above a picture, so a few pairs prove nothing.
    constexpr int enough = 5;
    int pairs = 0;
    PairReading reading;
    for (std::string_view rest = layout->cells; !rest.empty() && pairs < enough;) {
        if (std::string_view line = without_list_padding(take_raw_line(rest));
            !is_list_remark(line)) {
            if (layout->columns) {
                return std::ranges::any_of(line, is_decimal_digit);
            }
            const auto pair = take_listed_pair(line);
            if (!pair) {
                return pairs > 2 && !reading.is_doubtful();
            }
            reading.see(pair->x, pair->y);
            ++pairs;
        }
    }
    return pairs > 1 && reading.is_list();
}

void read_list_remark(std::string_view line, ReadContext& context)
{
    if (line.starts_with('#')) {
        context.read_xlife_line(line);
    } else if (!line.empty()) {
        context.add_labelled_comment(line.substr(line[0] == '!' ? 1 : 0));
    }
}

WidePoint listed_pair(std::string_view line, const ReadContext& context)
{
    const auto pair = take_listed_pair(line);
    if (!pair) {
        throw context.expected(line, "two whole numbers on each line of a list of cells");
    }
    return *pair;
}

/// Whether the line looks like a damaged pair, such as "1,O" or "NaN,4". A count, or a title such
/// as "Generation 4", does not.
bool is_mistyped_pair(std::string_view line)
{
    std::string_view first = line;
    std::string_view last = line.substr(line.find_last_of(",;\t") + 1);
    const bool has_two_fields = last.size() < line.size();
    return (take_integer(first) && !first.empty() &&
            (!has_word(line) || first.find_first_of(",;\t") == 0)) ||
           (has_two_fields && take_integer(last) && last.empty() &&
            line.find(':') == std::string_view::npos);
}

/// Whether the line has a number such as "1.000", which is a thousand in much of the world.
bool may_group_thousands(std::string_view line)
{
    const std::size_t point = line.find(".000");
    return point != std::string_view::npos &&
           line.substr(point + 4).find_first_of("0123456789eE") != 0;
}

class CellListReader {
public:
    CellListReader(std::string_view text, ReadContext& context)
        : layout_(cell_list_layout(text).value_or(CellListLayout{.cells = text})),
          columns_(layout_.columns.value_or(ListColumns{})), context_(context)
    {
    }

    void read()
    {
        read_title();
        std::optional<ListTableReader> table;
        if (columns_.separator != 0) {
            table.emplace(columns_, layout_.cells, context_);
        }
        bool has_doubtful_point = false;
        for (std::string_view rest = layout_.cells; !rest.empty();) {
            const std::string_view raw = take_raw_line(rest);
            const std::string_view line = without_list_padding(raw);
            context_.pace(line);
            if (is_list_remark(line)) {
                read_list_remark(line, context_);
                continue;
            }
            has_doubtful_point = has_doubtful_point || may_group_thousands(line);
            table ? table->read_row(raw) : read_pair(line);
            ++lines_;
        }
        table ? table->finish() : read_first_pair();
        for (const std::string_view line : numbers_above_) {
            if (lone_number(line) != lines_) {
                context_.warn(fmt::format("the line {} was taken for a size or a count; the board "
                                          "is not bounded by it",
                                          quoted_start(line)));
            }
        }
        if (!layout_.columns && reading_.is_doubtful()) {
            context_.warn(PairReading::warning(true));
        }
        if (has_doubtful_point) {
            context_.warn(
                "the point in '.000' was read as a decimal point, and not as marking thousands");
        }
    }

private:
    void read_title()
    {
        std::string_view last;
        for (std::string_view rest = layout_.title; !rest.empty();) {
            const std::string_view line = without_list_padding(take_raw_line(rest));
            context_.pace(line);
            read_list_remark(line, context_);
            if (is_list_remark(line)) {
                continue;
            }
            last = {};
            if (is_size_line(line) || lone_number(line)) {
                numbers_above_.push_back(line);
            } else if (!layout_.columns && is_mistyped_pair(line)) {
                listed_pair(line, context_); // Throws an Error that points at the fault.
            } else {
                last = line;
            }
        }
        const auto parts_columns = [](char c) { return c == ',' || c == ';' || c == '\t'; };
        if (!layout_.columns && std::ranges::count_if(last, parts_columns) == 1) {
            context_.warn(fmt::format("the columns under {} were read as x and y; to choose, name "
                                      "them x and y",
                                      quoted_start(last)));
        }
    }

    void read_pair(std::string_view line)
    {
        const auto [first, second] = listed_pair(line, context_);
        reading_.see(first, second);
        if (lines_ == 0 && !layout_.columns) {
            first_line_ = line;
            return;
        }
        const WidePoint cell =
            columns_.axes[0] == 0 ? WidePoint{first, second} : WidePoint{second, first};
        reach_ = {std::max({reach_.x, cell.x, -cell.x}), std::max({reach_.y, cell.y, -cell.y})};
        context_.add_run(cell, 1, 1, line);
    }

    /// Without a header, the first pair may be the size of the board and not a cell. That is judged
    /// last, by whether the other cells would lie within such a board.
    void read_first_pair()
    {
        if (first_line_.empty()) {
            return;
        }
        const WidePoint first = listed_pair(first_line_, context_);
        const bool fits = reach_.x < first.x && reach_.y < first.y;
        const bool fits_counting_from_1 = reach_.x <= first.x && reach_.y <= first.y;
        const bool fits_with_height_first = reach_.x < first.y && reach_.y < first.x;
        const auto counts_other_cells = [&](auto line) { return lone_number(line) == lines_ - 1; };
        const bool may_be_size = lines_ > 2 && !reading_.is_doubtful() &&
                                 (fits_counting_from_1 || fits_with_height_first) &&
                                 std::ranges::all_of(numbers_above_, counts_other_cells);
        // The two looser fits are enough only if a count above the list confirms them.
        if (may_be_size && (fits || !numbers_above_.empty())) {
            --lines_;
            context_.warn(fmt::format("the first line, {}, was read as the size of the board; if "
                                      "it is a cell, put the line x,y above it",
                                      quoted_start(first_line_)));
            return;
        }
        context_.add_run(first, 1, 1, first_line_);
        if (may_be_size) {
            context_.warn(fmt::format("the first line, {}, was read as a cell; if it is the size "
                                      "of the board, remove it",
                                      quoted_start(first_line_)));
        }
    }

    const CellListLayout layout_;
    const ListColumns columns_;
    ReadContext& context_;
    PairReading reading_;
    /// The lines of the title that give a size or a count.
    std::vector<std::string_view> numbers_above_;
    std::string_view first_line_;
    /// How far the cells after the first line lie from the origin.
    WidePoint reach_;
    Wide lines_ = 0;
};

} // namespace

const FileFormat cell_list_format{
    .name = "a list of cells",
    .recognise = {.layout = is_cell_list},
    .read = [](auto text, ReadContext& context) { CellListReader(text, context).read(); },
};

} // namespace life
