#pragma once

#include "life/rule/rule.hpp"
#include "life/world/cells.hpp"

namespace life {

/// A cell whose age exceeds the threshold is a mutant. Ages stop at threshold + 1.
struct Mutation {
    static constexpr unsigned max_threshold = 65'535;

    /// 0 turns mutation off.
    unsigned threshold = 0;
    /// Bit n is set if a mutant with n neighbours survives. Without it, the rule decides.
    std::optional<std::uint16_t> survival;
    /// Whether a dying mutant leaves a spore for one generation. At the next tick the dead cells
    /// north, south, east and west of a spore are born.
    bool spores = true;

    bool on() const { return threshold != 0; }
    bool is_mutant(unsigned age) const { return on() && age > threshold; }
    /// Whether a live cell survives. `by_rule` is the rule's answer, which `survival` may override.
    bool survives(unsigned age, int neighbours, bool by_rule) const
    {
        return survival && is_mutant(age) ? (*survival >> neighbours & 1) != 0 : by_rule;
    }
    friend bool operator==(const Mutation&, const Mutation&) = default;
};

/// Everything that decides the future. Cheap to copy.
struct World {
    Rule rule;
    Mutation mutation;
    Count generation;
    Cells cells;
    /// Under mutation, the age of each live cell.
    CellNumbers ages;
    Pattern spores;

    Pattern mutants() const;
    /// Under History and Super the odd states, and otherwise every state but 0.
    Pattern living() const { return rule.cells().unmarked() ? cells.odd() : cells.occupied(); }
    Count population() const { return living().population(); }
    std::optional<Rect> live_bounds() const;
    /// The bounds of the cells in any state but 0, markings included.
    std::optional<Rect> bounds() const { return cells.bounds(); }
    /// The same, with the spores too.
    std::optional<Rect> full_bounds() const { return hull(bounds(), spores.bounds()); }
    bool is_extinct() const { return !bounds() && spores.empty(); }

    /// A copy with its cells, ages and spores all moved, turned or cut alike.
    World mapped(const PatternChange& change) const;
    World cropped(const Rect& area) const;
    World translated(WidePoint offset) const;

    /// Covers all that same_state compares.
    std::uint64_t hash() const;
    std::size_t footprint() const;
};

/// Whether cells, states, ages, spores and B0 parity are equal. Generations may differ.
bool same_state(const World& a, const World& b);
/// As same_state, and also with the same generation, rule and mutation.
bool same_board(const World& a, const World& b);
/// The offset that moves `from` into the same_state as `to`, if there is one.
std::optional<Point> offset_between(const World& from, const World& to);

/// Throws Error, naming the parts, if the rule and mutation have no meaning together.
void check_combination(const Rule& rule, const Mutation& mutation);

} // namespace life
