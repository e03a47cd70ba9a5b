#pragma once

#include "life/format/text/lines.hpp"

namespace life {

// Values and titles as spreadsheets and programs write them.

/// Removes spaces and then a whole number, which may be quoted or written as "3.0" or "3e+00".
std::optional<Wide> take_whole_value(std::string_view& text);
/// The same, with "true" and "false" in any case as 1 and 0.
std::optional<Wide> take_value_or_truth(std::string_view& text);

/// The value of a field that holds one such number or truth value, and nothing else.
std::optional<Wide> field_value(std::string_view field);

/// Like take_value_or_truth, for a value that says whether a cell lives, which may also be a word
/// such as "dead".
std::optional<Wide> take_liveness(std::string_view& text);

/// Puts the fields of a line in `fields`. A separator within double quotes does not end a field. If
/// the separator is ' ', several in a row count as one.
void split_fields(std::string_view line, char separator, std::vector<std::string_view>& fields);

/// Without spaces and quotes at either end.
std::string_view unquoted(std::string_view field);

/// 0 for a name such as "x" or "col", and 1 for one such as "y" or "row".
std::optional<int> axis_named(std::string_view field);

/// Whether this is the name of a column, such as "alive" or "state", in which 0 marks a dead cell.
bool names_liveness(std::string_view field);

/// Whether the line starts with the likes of "#N/A" or "#DIV/0!", and so is not a comment.
bool starts_with_spreadsheet_error(std::string_view line);

/// Whether there are two different letters in a row.
bool has_word(std::string_view line);

/// The most lines, blank ones and comments aside, that may stand above a picture or a list.
constexpr std::size_t most_title_lines = 12;

/// Decides whether pairs of numbers are a list of cells or the rows of a picture two cells wide.
class PairReading {
public:
    void see(Wide first, Wide second);

    /// Whether all the numbers were 0 or 1, so that both readings are possible.
    bool is_doubtful() const { return binary_; }
    /// Whether to read the pairs as a list. If in doubt, a repeated pair means a picture, since
    /// nobody lists a cell twice.
    bool is_list() const { return !binary_ || !repeats_; }
    /// The warning to give if is_doubtful(). It says which reading was taken.
    static std::string warning(bool read_as_list);

private:
    bool binary_ = true;
    bool repeats_ = false;
    unsigned seen_ = 0;
};

} // namespace life
