#include "life/rule/scanner.hpp"

#include <fmt/format.h>

namespace life {

RuleScanner::RuleScanner(std::string_view rule, std::string_view part) : rule_(rule), rest_(part)
{
    skip_spaces();
}

void RuleScanner::advance()
{
    rest_.remove_prefix(1);
    skip_spaces();
}

bool RuleScanner::take(char wanted)
{
    if (peek() != wanted) {
        return false;
    }
    advance();
    return true;
}

Coord RuleScanner::number(std::string_view what, Coord least, Coord most)
{
    if (!at_digit()) {
        throw expected(what);
    }
    const RuleScanner start = *this;
    Coord value = 0;
    for (; at_digit() && value <= most; advance()) {
        value = value * 10 + (peek() - '0');
    }
    if (value < least || value > most) {
        throw start.fault(fmt::format("{} must be from {} to {}", what, least, most));
    }
    return value;
}

Error RuleScanner::fault(std::string_view reason) const
{
    const auto column = static_cast<std::size_t>(rest_.data() - rule_.data()) + 1;
    return Error(fmt::format("bad rule {}: {}", quoted_rule(rule_), reason),
                 {.column = column, .text = std::string(rule_)});
}

Error RuleScanner::expected(std::string_view what) const
{
    if (done()) {
        return fault(fmt::format("expected {}", what));
    }
    return fault(fmt::format("expected {}, found '{}'", what, first_character(rest_)));
}

Error RuleScanner::unsupported(std::string_view kinds) const
{
    return Error(
        fmt::format("unsupported rule {}: {} are not supported", quoted_rule(rule_), kinds),
        fault("").place());
}

void RuleScanner::skip_spaces()
{
    while (peek() == ' ' || peek() == '\t') {
        rest_.remove_prefix(1);
    }
}

std::string quoted_rule(std::string_view rule)
{
    constexpr std::size_t longest = 60;
    return fmt::format("'{}{}'", leading_text(rule, longest), rule.size() > longest ? "..." : "");
}

} // namespace life
