#pragma once

#include "life/engine/engine.hpp"

#include <string>
#include <vector>

namespace life {

/// All the objects of one kind.
struct CensusRow {
    std::string apgcode;
    /// Empty if it has none.
    std::string name;
    /// The bounds of each such object in Census::world.
    std::vector<Rect> places;
};

struct Census {
    /// The world at the generation at which it settled, or was seen to grow for ever.
    World world;
    /// Most common first.
    std::vector<CensusRow> rows;
    /// Whether a row is of guns, puffers or rakes. Their streams and trails are not counted.
    bool grows = false;
};

/// Runs a copy until it settles, and separates the objects by whether they interact.
/// Throws Error if the world cannot be analysed or does not settle, saying how far it looked, and
/// Cancelled if the budget runs out.
Census take_census(const World& world, const EngineOptions& options = {},
                   const Budget& budget = {});

} // namespace life
