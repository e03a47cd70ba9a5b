#pragma once

#include "life/analysis/search/search.hpp"

// Judges rules by a few short runs of soups.

namespace life {

/// Whether several of the search's first soups soon grow far beyond the size at which any settles.
/// False if the budget runs out first.
bool soups_explode(const SearchRequest& request, const Budget& budget);

/// Another rule that goes by counts of neighbours, in which soups neither die nor explode at once.
/// It has two states, and the unbounded plane. Throws Cancelled if the budget runs out, as does the
/// next.
Rule random_rule(const Rule& present, std::uint64_t seed, const Budget& budget);

/// Another rule, of the same family, under which the world does just what it does now: for one
/// period, or if it has none, for up to 2,048 generations. If it can, it finds one in which soups
/// neither die nor explode at once. Throws Error if there is none, or the world's rule is not
/// Life-like.
Rule random_rule_keeping(const World& world, std::uint64_t seed, const Budget& budget);

} // namespace life
