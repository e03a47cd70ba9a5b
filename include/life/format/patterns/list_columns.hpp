#pragma once

#include "life/format/read_context.hpp"

#include <array>

namespace life {

/// What the header of a list of cells says of its columns.
struct ListColumns {
    /// Which column is x, and which is y.
    std::array<std::size_t, 2> axes{0, 1};
    /// The separator of a table with more than two columns. 0 for a list with just two.
    char separator = 0;
    /// The names of all the columns, if there are more than two.
    std::vector<std::string_view> names;
};

/// Nothing unless `header` names a column of x and one of y. `below` is the text after it.
std::optional<ListColumns> list_columns(std::string_view header, std::string_view below);

/// Reads the rows of a table that has more than two columns, and warns of each column that it
/// ignores.
class ListTableReader {
public:
    /// `rows` is all the text below the header.
    ListTableReader(const ListColumns& columns, std::string_view rows, ReadContext& context);

    void read_row(std::string_view line);
    void finish();

private:
    std::optional<std::size_t> unnamed_liveness(std::string_view rows);
    Wide value_in(std::size_t column, std::string_view line) const;

    const ListColumns& columns_;
    ReadContext& context_;
    std::vector<std::string_view> fields_;
    /// The column in which 0 marks a dead cell.
    std::optional<std::size_t> liveness_;
    /// For each column, whether it has held a value that was ignored.
    std::vector<bool> ignored_;
    std::optional<Wide> last_row_number_;
    bool has_other_values_ = false;
};

} // namespace life
