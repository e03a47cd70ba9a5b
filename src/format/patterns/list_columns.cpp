#include "life/format/patterns/list_columns.hpp"

#include "life/format/text/fields.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The axis that a word of a longer name stands for, as in "pos_x" or "Row number".
std::optional<int> axis_within(std::string_view name)
{
    if (std::ranges::any_of(name, is_decimal_digit)) {
        return std::nullopt;
    }
    std::string words(name);
    std::ranges::replace_if(words, std::not_fn(is_ascii_letter), ' ');
    for (const std::string_view word : split(words, ' ')) {
        if (const std::optional<int> axis = axis_named(word)) {
            return axis;
        }
    }
    return std::nullopt;
}

std::optional<ListColumns> table_columns(std::string_view header, char separator,
                                         std::string_view first_row)
{
    ListColumns columns{.separator = separator};
    split_fields(header, separator, columns.names);
    std::vector<std::string_view> values;
    split_fields(first_row, separator, values);
    // A title may mention x and y too. Unlike a header, it has no row with as many values below it.
    const bool fits_row = values.size() == columns.names.size();
    for (const int axis : {0, 1}) {
        auto name = std::ranges::find(columns.names, axis, axis_named);
        if (name == columns.names.end() && fits_row && separator != ' ') {
            name = std::ranges::find(columns.names, axis, axis_within);
        }
        if (name == columns.names.end() || (separator == ' ' && !fits_row)) {
            return std::nullopt;
        }
        columns.axes[axis] = name - columns.names.begin();
    }
    return columns.names.size() > 2 ? columns : ListColumns{columns.axes};
}

} // namespace

std::optional<ListColumns> list_columns(std::string_view header, std::string_view below)
{
    constexpr std::size_t longest = 1024;
    header = header.substr(0, longest);
    const bool is_comment = take_prefix(header, "#");
    below = below.substr(0, longest);
    const std::string_view first_row = take_raw_line(below);
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        auto columns = table_columns(header, separator, first_row);
        if (columns && (!is_comment || std::ranges::count(first_row, separator) + 1 >=
                                           std::ssize(columns->names))) {
            return columns;
        }
    }
    constexpr std::string_view gaps = " \t,;|()[]#";
    const auto take_axis = [&] {
        skip_any_of(header, gaps);
        return axis_named(take_until(header, gaps));
    };
    const std::optional<int> first = take_axis();
    if (!first || take_axis() != 1 - *first || has_word(header)) {
        return std::nullopt;
    }
    return *first == 0 ? ListColumns{} : ListColumns{.axes = {1, 0}};
}

ListTableReader::ListTableReader(const ListColumns& columns, std::string_view rows,
                                 ReadContext& context)
    : columns_(columns), context_(context), ignored_(columns.names.size())
{
    const auto named = std::ranges::find_if(columns.names, names_liveness);
    liveness_ =
        named != columns.names.end() ? named - columns.names.begin() : unnamed_liveness(rows);
}

/// Finds the column that says which cells live, though its name does not. The table must list every
/// cell of a rectangle, and have just one column that is a mix of 0 and 1.
std::optional<std::size_t> ListTableReader::unnamed_liveness(std::string_view rows)
{
    struct Candidate {
        std::size_t column = 0;
        std::array<bool, 2> holds{};
    };
    std::vector<Candidate> candidates;
    for (std::size_t column = 0; column < columns_.names.size(); ++column) {
        if (std::ranges::count(columns_.axes, column) == 0) {
            candidates.push_back({column});
        }
    }
    std::optional<Rect> area;
    Wide cells = 0;
    while (!rows.empty() && !candidates.empty()) {
        const std::string_view line = take_raw_line(rows);
        context_.pace(line);
        split_fields(line, columns_.separator, fields_);
        fields_.resize(columns_.names.size());
        const std::optional<Wide> x = take_whole_value(fields_[columns_.axes[0]]);
        const std::optional<Wide> y = take_whole_value(fields_[columns_.axes[1]]);
        if (!x || !y) {
            continue;
        }
        const Point cell = clamp_point({*x, *y});
        area = hull(area, std::optional(Rect::between(cell, cell)));
        ++cells;
        for (Candidate& candidate : candidates) {
            const Wide value = take_liveness(fields_[candidate.column]).value_or(-1);
            // A column that starts with this many ones is taken for a constant, so that a large
            // table need not be read twice.
            constexpr Wide most_live_first = 100'000;
            if (value == 0 || (value == 1 && (candidate.holds[0] || cells < most_live_first))) {
                candidate.holds[value == 1 ? 1 : 0] = true;
            } else {
                candidate.column = SIZE_MAX;
            }
        }
        std::erase_if(candidates, [](const Candidate& one) { return one.column == SIZE_MAX; });
    }
    std::erase_if(candidates, [](const Candidate& one) { return !one.holds[0] || !one.holds[1]; });
    const bool lists_all =
        area && cells % area->width() == 0 && cells / area->width() == area->height();
    return lists_all && candidates.size() == 1 ? std::optional(candidates[0].column) : std::nullopt;
}

Wide ListTableReader::value_in(std::size_t column, std::string_view line) const
{
    std::string_view field = column < fields_.size() ? fields_[column] : line.substr(line.size());
    const auto value = column == liveness_ ? take_liveness(field) : take_value_or_truth(field);
    if (!value || !trimmed(field).empty()) {
        throw context_.expected(field, "a whole number");
    }
    return *value;
}

void ListTableReader::read_row(std::string_view line)
{
    split_fields(line, columns_.separator, fields_);
    for (std::size_t column = 0; column < fields_.size(); ++column) {
        std::string_view field = fields_[column];
        if (column == columns_.axes[0] || column == columns_.axes[1] || column == liveness_ ||
            (column < ignored_.size() && ignored_[column]) || unquoted(field).empty()) {
            continue;
        }
        if (column >= ignored_.size()) {
            throw context_.fault(field, "this line has more values than the header has names");
        }
        // An unnamed first column that only numbers the rows is ignored without a warning.
        const bool may_count = column == 0 && unquoted(columns_.names[0]).empty();
        const std::optional<Wide> number = may_count ? take_whole_value(field) : std::nullopt;
        ignored_[column] = !number || *number != last_row_number_.value_or(*number - 1) + 1;
        last_row_number_ = may_count ? number : last_row_number_;
    }
    const Wide state = liveness_ ? value_in(*liveness_, line) : 1;
    if (state != 0) {
        const bool is_state = state > 1 && context_.multi_state();
        has_other_values_ = has_other_values_ || (state != 1 && !is_state);
        if (const unsigned kept = is_state ? context_.world_state(state, line) : 1) {
            context_.add_run({value_in(columns_.axes[0], line), value_in(columns_.axes[1], line)},
                             1, kept, line);
        }
    }
}

void ListTableReader::finish()
{
    const auto name_of = [&](std::size_t column) {
        const std::string_view name = unquoted(columns_.names[column]);
        return name.empty() ? std::to_string(column + 1) : quoted_start(name);
    };
    std::vector<std::string> names;
    for (std::size_t column = 0; column < ignored_.size(); ++column) {
        if (ignored_[column]) {
            names.push_back(name_of(column));
        }
    }
    if (!names.empty()) {
        context_.warn(fmt::format(
            "column{} {} {} ignored{}", names.size() == 1 ? "" : "s", joined(names, ", "),
            names.size() == 1 ? "was" : "were",
            liveness_ ? ""
                      : ", and every line read as a live cell; if 0 in a column marks a dead "
                        "cell, name it alive"));
    }
    if (has_other_values_) {
        context_.warn(fmt::format("every value but 0 in column {} was read as a live cell",
                                  name_of(liveness_.value_or(0))));
    }
}

} // namespace life
