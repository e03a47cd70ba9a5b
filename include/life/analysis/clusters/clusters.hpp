#pragma once

#include "life/core/budget.hpp"
#include "life/world/world.hpp"

#include <vector>

namespace life {

/// Cells that are connected through their eight neighbours, across a grid's joined edges too.
struct Cluster {
    std::uint64_t size = 0;
    Rect bounds;
    /// Its first cell in reading order.
    Point cell;
};

struct Clusters {
    /// Largest first.
    std::vector<Cluster> all;
    /// The cells of the first few, without others that reach into their bounds.
    std::vector<Pattern> cells_of_largest;
};

/// Takes time linear in the cells, and gives the cells of at most `drawn` clusters. Throws Error at
/// once if the world is too large, and Cancelled if the budget runs out.
Clusters find_clusters(const World& world, std::size_t drawn = 0,
                       std::size_t memory_limit = SIZE_MAX, const Budget& budget = {});

} // namespace life
