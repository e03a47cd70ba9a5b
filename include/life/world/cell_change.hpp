#pragma once

#include "life/world/world.hpp"

#include <vector>

namespace life {

/// What the next tick does to one cell, and which rule decides it.
struct CellChange {
    enum class Cause {
        underpopulation,
        survival,
        overpopulation,
        /// It dies, but not plainly of too few or too many neighbours, as with 3 under S24.
        no_survival,
        reproduction,
        stays_dead,
        spore_birth,
        decay,
        /// A table gives the next state, whatever the number of neighbours.
        table,
        /// Under History and Super, a boundary cell is involved.
        boundary,
    };

    Cause cause = Cause::stays_dead;
    unsigned state = 0;
    unsigned next_state = 0;
    unsigned age = 0;
    bool mutant = false;
    bool spore = false;
    /// Mutation::survival decides whether the cell survives, in place of the rule.
    bool by_mutant_counts = false;
    bool becomes_mutant = false;
    bool leaves_spore = false;
    /// The neighbours that exist: fewer than eight at an edge, or in a smaller neighbourhood.
    int neighbours = 0;
    int live_count = 0;
    /// Empty if the rule has a range of more than 1.
    std::vector<Direction> live_neighbours;

    bool lives() const
    {
        return cause == Cause::survival || cause == Cause::reproduction ||
               cause == Cause::spore_birth || (cause == Cause::table && next_state != 0);
    }
};

/// Under a B0 rule, live means different from the background, as on the screen.
CellChange next_change(const World& world, Point cell);

} // namespace life
