#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace life {

/// A parameter of a statement, or a column of a result. A result is given in both forms.
struct Field {
    Field(std::int64_t value = 0) : number(value) {}
    Field(std::string value) : text(std::move(value)), is_text(true) {}

    std::int64_t number = 0;
    std::string text;
    bool is_text = false;
};

using Fields = std::vector<Field>;
using Table = std::vector<Fields>;

/// One statement.
struct Sql {
    std::string text;
    /// For ?1, ?2 and so on. A user's text belongs here, and never in the SQL.
    Fields parameters;
    /// If this is not empty and the statement gives no row, the transaction fails with this Error.
    std::string refusal;
};

} // namespace life
