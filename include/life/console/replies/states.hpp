#pragma once

#include "life/console/display/page.hpp"
#include "life/rule/rule.hpp"

namespace life {

/// The state's name, safe to print. Empty for an unnamed state of a rule that colours by state.
std::string state_name(const Rule& rule, unsigned state);
/// "state 3 (wire)".
std::string state_text(const Rule& rule, unsigned state);

/// Finds a state by its number or its name. The start of a name will do, or else any part of it.
/// Throws Error unless that gives just one.
unsigned state_called(const std::string& text, const Rule& rule);
/// A cell in that state, followed by its number and its name.
Line state_label(const Rule& rule, unsigned state, const DisplayStyle& look);
/// Every state's label, in lines of at most `width` columns.
std::vector<Line> state_legend(const Rule& rule, int width, const DisplayStyle& look);
/// The states, from which to choose the pen's.
Page states_page(const Rule& rule, unsigned pen, const DisplayStyle& look);

} // namespace life
