#pragma once

#include "life/rule/life_like/life_like_rule.hpp"

#include <array>
#include <cstdint>

namespace life {

/// A rule of counts, as an exclusive-or of products of five inputs: the centre, then the four
/// binary digits of the number of live cells in the neighbourhood, centre included.
/// Bit i is set if the product of the inputs named by the bits of i is a term.
using CountTerms = std::uint32_t;

/// A 3 by 3 table, for lookups by byte shuffles. A row of the block is a number from 0 to 7, with
/// its west cell lowest. Two rows that touch choose the byte `upper + 8 * lower`, and the third
/// row chooses its bit.
using BlockOutcomes = std::array<std::uint8_t, 64>;

enum class CircuitForm { conway, moore_counts, hexagonal_counts, von_neumann_counts, table };

/// A rule's table in the cheapest form that the kernels of logic-inl.hpp can run.
struct RuleCircuit {
    CircuitForm form = CircuitForm::conway;
    CountTerms terms = 0;
    /// The table in two layouts, so that two adjacent rows can share one byte index. The upper
    /// row's bit is chosen by the row above the pair, and the lower row's by the row below.
    BlockOutcomes upper_outcomes{};
    BlockOutcomes lower_outcomes{};
};

RuleCircuit circuit_for(NeighbourCounts counts, Neighbourhood neighbourhood);
RuleCircuit circuit_for(const BlockTable& table, Neighbourhood neighbourhood);
/// For even generations and for odd ones. They differ only if the background alternates.
std::array<RuleCircuit, 2> circuits_for(const LifeLikeRule& rule);

} // namespace life
