#pragma once

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/rule/grid.hpp"

#include <string_view>

namespace life {

/// Steps through one part of a rule's text, ignoring spaces and letter case.
class RuleScanner {
public:
    /// `part` is a view into `rule`, the whole text, which errors quote.
    RuleScanner(std::string_view rule, std::string_view part);

    bool done() const { return rest_.empty(); }
    /// The next character in lower case, or 0 at the end.
    char peek() const { return done() ? '\0' : lower_letter(rest_.front()); }
    bool at_digit() const { return is_decimal_digit(peek()); }
    void advance();
    /// Advances if `wanted` is next.
    bool take(char wanted);
    /// Throws Error, naming `what`, unless a number from `least` to `most` is next.
    Coord number(std::string_view what, Coord least, Coord most);

    /// An error that points at the next character.
    Error fault(std::string_view reason) const;
    Error expected(std::string_view what) const;
    /// The error for a well-formed rule of a kind that is not supported, such as "3D rules".
    Error unsupported(std::string_view kinds) const;

private:
    void skip_spaces();

    std::string_view rule_;
    std::string_view rest_;
};

/// The start of a rule's text in quotes, for a message.
std::string quoted_rule(std::string_view rule);

/// Reads what follows the colon of a rule, such as "T30+1,20".
Grid parse_grid(RuleScanner scanner);

} // namespace life
