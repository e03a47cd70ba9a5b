#pragma once

#include "life/core/grid.hpp"

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace life {

enum class Neighbourhood { moore, hexagonal, von_neumann };

/// Whether the centre is live next, for each 3 by 3 block. The index is the cells
/// NW N NE W centre E SW S SE, with NW as the most significant bit.
using RuleTable = std::bitset<512>;

/// The bit of a RuleTable index for the cell at this offset from the centre.
constexpr unsigned table_bit(Point offset) { return 1U << (4 - 3 * offset.y - offset.x); }
constexpr unsigned centre_bit = table_bit({0, 0});

/// The bits of a RuleTable index that count as neighbours.
constexpr unsigned neighbour_bits(Neighbourhood neighbourhood)
{
    switch (neighbourhood) {
    case Neighbourhood::hexagonal:
        return 0b110'101'011;
    case Neighbourhood::von_neumann:
        return 0b010'101'010;
    default:
        return 0b111'101'111;
    }
}

/// Bit n is set if n live neighbours give birth, or let a cell survive.
struct Counts {
    std::uint16_t birth = 0;
    std::uint16_t survival = 0;

    friend constexpr bool operator==(Counts, Counts) = default;
};

constexpr Counts conway_counts{0b1000, 0b1100};

RuleTable table_from(Counts counts, Neighbourhood neighbourhood = Neighbourhood::moore);
/// The counts that give this table, if it depends on nothing but counts.
std::optional<Counts> counts_from(const RuleTable& table, Neighbourhood neighbourhood);

/// How cells change, and on what surface. The default is Conway's B3/S23 on the unbounded plane.
struct Rule {
    static constexpr int max_states = 256;

    RuleTable table = table_from(conway_counts);
    Neighbourhood neighbourhood = Neighbourhood::moore;
    /// 2, or up to 256 in a Generations rule, where a cell that fails to survive passes through
    /// the states 2, 3, ... before it is dead.
    int states = 2;
    Grid grid;

    std::optional<Counts> counts() const { return counts_from(table, neighbourhood); }
    bool has_b0() const { return table[0]; }
    /// Whether the background flips at every tick: B0 without survival among all neighbours.
    bool alternates() const { return table[0] && !table[511]; }
    /// The table that takes the stored cells from a generation of this parity to the next. Under
    /// B0 the stored cells are those that differ from the background, so this never has B0.
    RuleTable stored_table(bool odd_generation) const;

    /// The canonical spelling, which Golly also reads.
    std::string to_string() const;

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// Reads any spelling or name of a rule. Throws Error, with the column of the fault in `text`.
/// A History or Super rule gives its base rule.
Rule parse_rule(std::string_view text);

/// Whether this is a History or Super rule, whose states past 1 only mark live and dead cells.
bool has_markings(std::string_view rule_text);

struct NamedRule {
    std::string_view name;
    std::string_view spelling;
};

/// The names that parse_rule knows. It ignores their case, spaces and punctuation.
std::span<const NamedRule> named_rules();

} // namespace life
