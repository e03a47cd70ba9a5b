#pragma once

#include "life/rule/rule.hpp"

namespace life {

/// Reads "B3/S23", "23/3", "B2-a/S12", "345/2/4V" or "MAP...". `body` is a view into `text`, which
/// errors quote. Gives nothing if it is not written as this family is.
std::optional<Rule> parse_life_like(std::string_view text, std::string_view body);
/// The same for "W30".
std::optional<Rule> parse_wolfram(std::string_view text, std::string_view body);

/// Whether this is "MAP" and exactly as many digits as a map has.
bool is_whole_map(std::string_view body);

} // namespace life
