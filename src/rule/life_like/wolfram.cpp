// Wolfram's one-dimensional rules, as Golly runs them: a dead cell is decided by the three cells
// above it and a live one stays, so each generation adds a row.

#include "life/rule/life_like/notation.hpp"
#include "life/rule/life_like/parser.hpp"
#include "life/rule/scanner.hpp"

namespace life {
namespace {

/// From a block's index to its top row.
constexpr unsigned top_row_shift = 6;

BlockTable wolfram_table(unsigned number)
{
    BlockTable table;
    for (unsigned block = 0; block < table.size(); ++block) {
        table[block] = (block & centre_bit) != 0 || (number >> (block >> top_row_shift) & 1) != 0;
    }
    return table;
}

} // namespace

std::optional<Rule> parse_wolfram(std::string_view text, std::string_view body)
{
    RuleScanner scanner(text, body);
    if (!scanner.take('w') || !scanner.at_digit() ||
        body.find_first_not_of("wW0123456789 \t") != std::string_view::npos) {
        return std::nullopt;
    }
    const RuleScanner start = scanner;
    const auto number = static_cast<unsigned>(scanner.number("Wolfram's number", 0, 254));
    if (!scanner.done()) {
        throw scanner.expected("the end of the rule");
    }
    if (number % 2 != 0) {
        throw start.fault("Wolfram's number must be even, since an odd rule fills the plane");
    }
    return life_like_rule(wolfram_table(number));
}

std::optional<unsigned> wolfram_number(const BlockTable& table)
{
    unsigned number = 0;
    for (unsigned row = 1; row < 8; ++row) {
        number |= table[row << top_row_shift] ? 1U << row : 0;
    }
    return table == wolfram_table(number) ? std::optional(number) : std::nullopt;
}

} // namespace life
