#pragma once

#include "life/core/pattern.hpp"
#include "life/core/rule.hpp"

#include <functional>
#include <string>
#include <vector>

namespace life {

/// A cell whose age exceeds the threshold is a mutant. Ages stop at threshold + 1.
struct Mutation {
    static constexpr unsigned max_threshold = 65'535;

    /// 0 is off.
    unsigned threshold = 0;
    /// Bit n is set if a mutant with n neighbours survives. Without it, the rule decides.
    std::optional<std::uint16_t> survival;
    /// Whether a dying mutant leaves a spore for one generation. At the next tick the dead cells
    /// north, south, east and west of a spore are born.
    bool spores = true;

    bool on() const { return threshold != 0; }
    friend bool operator==(const Mutation&, const Mutation&) = default;
};

/// A number for each cell, in binary: plane i holds the cells whose bit i is set.
/// Planes beyond the last are empty.
using Planes = std::vector<Pattern>;

/// Everything that decides the future. Cheap to copy.
struct World {
    Rule rule;
    Mutation mutation;
    Count generation;
    /// The cells in state 1.
    Pattern live;
    /// Under a Generations rule, state - 1 for each cell in state 2 or more.
    Planes decay;
    /// Under mutation, the age of each live cell.
    Planes ages;
    Pattern spores;

    /// The cells in any state but 0.
    Pattern occupied() const;
    Pattern mutants() const;
    Count population() const { return occupied().population(); }
    std::optional<Rect> bounds() const;
    unsigned state_at(Point cell) const;
    unsigned age_at(Point cell) const;

    /// This world with `change` applied to each of its planes.
    World mapped(const std::function<Pattern(const Pattern&)>& change) const;
    /// Of the cells, states, ages, spores and B0 parity.
    std::uint64_t hash() const;
    std::size_t footprint() const;
};

/// Whether cells, states, ages, spores and B0 parity are equal. Generations may differ.
bool same_state(const World& a, const World& b);

/// Throws Error, naming the parts, if the rule and mutation have no meaning together.
void check_combination(const Rule& rule, const Mutation& mutation);

} // namespace life
