#pragma once

#include "life/rule/life_like/life_like_rule.hpp"

#include <string>
#include <string_view>

// Hensel letters, hexagonal letters and MAP data, for both parsing and spelling rules.

namespace life {

/// The letters for the shapes of this many neighbours, in alphabetical order. None for 0 and 8.
std::string_view hensel_letters(int count);

/// The 3 by 3 blocks with a dead centre whose neighbours have this shape, however turned.
BlockTable hensel_blocks(int count, char letter);

/// The same for a hexagonal grid, where 2, 3 and 4 neighbours have three shapes each.
std::string_view hexagonal_letters(int count);
BlockTable hexagonal_blocks(int count, char letter);

/// How many base64 digits follow "MAP".
std::size_t map_length(Neighbourhood neighbourhood);

/// `digits` is base64 of the right length. Golly orders a hexagonal map's cells in one way for
/// two-state rules and in another for Generations.
BlockTable decode_map(std::string_view digits, Neighbourhood neighbourhood, bool generations);
std::string encode_map(const BlockTable& table, Neighbourhood neighbourhood, bool generations);

/// The number of Wolfram's rule that has this table, if there is one.
std::optional<unsigned> wolfram_number(const BlockTable& table);

} // namespace life
