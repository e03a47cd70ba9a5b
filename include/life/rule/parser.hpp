#pragma once

#include "life/rule/names.hpp"

namespace life {

/// Reads any spelling or name of a rule. Throws Error with the column of the fault, and the line
/// too if it is in a rule file. A History or Super suffix on a B0 rule is ignored.
Rule parse_rule(std::string_view text, const RuleResolver& names = built_in_rule_names());

/// As parse_rule, but the name of `known` also resolves, even if its rule file is not installed.
Rule parse_known_rule(std::string_view text, const Rule& known);

/// Whether the text ends in History or Super, before any grid.
bool has_markings(std::string_view rule_text);

} // namespace life
