#pragma once

#include "life/rule/rule.hpp"

// The options birth, min and max. They are read from the rule and change it, and are not stored. A
// getter gives nothing if the rule has no such number. A setter throws Error, naming the valid
// range, for a bad one.

namespace life {

std::optional<int> birth_count(const Rule& rule);
std::optional<int> least_survival(const Rule& rule);
std::optional<int> most_survival(const Rule& rule);

/// Replaces the birth list.
void set_birth_count(Rule& rule, int count);
/// These replace the survival list with a range.
void set_least_survival(Rule& rule, int least);
void set_most_survival(Rule& rule, int most);

} // namespace life
