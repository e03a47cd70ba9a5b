#pragma once

#include "life/analysis/settling/cell_list.hpp"
#include "life/analysis/settling/simulation.hpp"

namespace life {

/// Figures for one period of a still life, oscillator or spaceship.
struct PeriodStatistics {
    std::uint64_t min_population = 0;
    std::uint64_t max_population = 0;
    /// The cells that change in a generation, on average.
    double heat = 0;
    /// The generations until it has its first shape again, perhaps turned or mirrored.
    std::uint64_t mod = 0;
    /// Of the cells that are ever occupied, the share that change. For a spaceship it is 1.
    double volatility = 0;
    /// Catagolue's name for the turns and reflections that leave it as it is, such as "D2_x".
    std::string symmetry;
    /// The pattern works in each rule that has all the transitions of `min_rule` and none outside
    /// `max_rule`. Both are empty if it is too large to tell, touches the edge of a grid, or its
    /// rule is not Life-like.
    std::string min_rule;
    std::string max_rule;
};

/// The 3 by 3 blocks that decide a Life-like world's next generation on the unbounded plane, as
/// indexes of its rule's table.
BlockTable blocks_used_by(const World& world, const ListRule& rule);

/// Runs the simulation for one period.
PeriodStatistics statistics_of(Simulation& simulation, std::uint64_t period);

/// Whether a still life is several that could each do without the others, but that all crowd the
/// dead cells between them, as the two halves of a bi-block do.
bool is_pseudo_still_life(const CellList& cells, const Rule& rule, const Budget& budget);

} // namespace life
