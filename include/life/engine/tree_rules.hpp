#pragma once

#include "life/rule/life_like/life_like_rule.hpp"
#include "life/world/world.hpp"

namespace life {

/// EngineType::obstacle for an engine that runs a rule by its RuleTree.
std::optional<std::string> tree_obstacle(const World& world);

/// The rule as a LifeLikeRule, if it is one or is a rule file with two states.
std::optional<LifeLikeRule> life_like_form(const Rule& rule);
/// Whether it has a life_like_form() and two states, so that a cell is one bit.
bool has_bit_cells(const Rule& rule);

} // namespace life
