#pragma once

#include "life/format/text/lines.hpp"
#include "life/rule/names.hpp"

namespace life {

/// As split_tag, but a position, a generation or a rule may touch its letter, as in "#P10 10" and
/// "#RB36/S23". "#Pattern" and "#Released" stay comments.
TaggedLine split_directive(std::string_view line);

/// Whether the line is Xlife's "#B NAME", or its "#I NAME" with any numbers after it.
bool is_xlife_structure(std::string_view line);

/// The rule at the start of `text`. It ends at the first space, unless that space is plainly within
/// the rule, as in "Day and Night" and "B3 / S23".
std::string_view rule_at_front(std::string_view text, const RuleResolver& names);

} // namespace life
