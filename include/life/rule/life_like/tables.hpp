#pragma once

#include "life/rule/rule.hpp"

#include <array>
#include <utility>

namespace life {

// What analysis needs to know of a Life-like or Generations rule.

bool is_life_like(const Rule& rule);

/// LifeLikeRule::stored_table() for even generations and for odd ones.
std::array<BlockTable, 2> stored_tables(const Rule& rule);

/// Groups the blocks that the rule's notation cannot tell apart, such as all those of B3a.
std::vector<BlockTable> transitions_of(const Rule& rule);
/// The rule that does the opposite for these blocks, on the same grid.
Rule with_blocks_flipped(const Rule& rule, const BlockTable& blocks);
/// A two-state rule on the Moore neighbourhood. Bit n of each set stands for n live neighbours.
Rule rule_of_counts(std::uint16_t birth, std::uint16_t survival);
/// The reverse: the sets for birth and for survival, if the table is that of such a rule.
std::optional<std::array<std::uint16_t, 2>> counts_of_table(const BlockTable& table);
/// The rules with the fewest and the most transitions that treat `blocks` as `rule` does, among
/// those that its notation can write.
std::pair<Rule, Rule> rules_that_agree(const Rule& rule, const BlockTable& blocks);

} // namespace life
