#pragma once

#include "life/core/geometry.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace life {

/// A @TABLE's symmetry: the other orders of its neighbours that each transition also matches.
struct TableSymmetry {
    std::string_view name;
    /// The order of the rotation: 4 for rotate4.
    std::size_t turns = 1;
    bool reflects = false;
    /// Whether the neighbours match in any order.
    bool permutes = false;
};

struct TableNeighbourhood {
    std::string_view name;
    /// In the order of a transition's inputs: the centre, and then its neighbours clockwise.
    std::vector<Point> cells;
    std::vector<TableSymmetry> symmetries;
};

/// Those that a @TABLE may name.
std::span<const TableNeighbourhood> table_neighbourhoods();

} // namespace life
