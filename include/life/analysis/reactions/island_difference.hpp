#pragma once

#include "life/analysis/settling/ash.hpp"

namespace life {

/// The islands that one board has and another lacks, by what each would do alone.
struct IslandDifference {
    /// Both lists are sorted.
    IslandDifference(const std::vector<Island>& all, const std::vector<Island>& without,
                     OrbitCache& orbits);

    Ash ships;
    Ash stationary;
    /// The cells of those that are not periodic.
    Pattern busy;
};

} // namespace life
