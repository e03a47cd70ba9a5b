#pragma once

#include "life/world/orientation.hpp"

namespace life {

/// A Herschel: the seven cells in which conduits carry a signal under B3/S23.
struct Herschel {
    Pattern cells;
    /// How the library's Herschel is turned to give it.
    Orientation orientation;

    /// The cell by which its place is measured: the middle of its row of three.
    Point centre() const;
};

/// Each Herschel among the cells that touches no other cell.
std::vector<Herschel> herschels_in(const Pattern& cells);

/// Where one Herschel lies as seen from another, which is turned to lie as the library's does.
struct HerschelMove {
    Point offset;
    /// As in the names of conduits: F, R, B or L for forward, right, back or left, and then x if it
    /// is mirrored.
    std::string turn;
};

HerschelMove move_between(const Herschel& from, const Herschel& to);

} // namespace life
