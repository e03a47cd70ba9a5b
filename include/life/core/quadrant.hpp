#pragma once

#include "life/core/geometry.hpp"

#include <string>

namespace life {

/// A cell as players name it: quadrant 1 to 4, and distances from the two axes.
struct QuadrantPoint {
    int quadrant = 1;
    Coord x = 0;
    Coord y = 0;
};

Point to_point(QuadrantPoint cell);

/// As typed: "1,0,0".
std::string quadrant_text(Point cell);

} // namespace life
