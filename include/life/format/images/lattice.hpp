#pragma once

#include "life/format/images/image_bands.hpp"

#include <optional>

namespace life {

/// The bands of an image's columns, and those of its rows.
using AxisBands = std::array<std::vector<Band>, 2>;

/// Where the square cells of a picture lie.
struct Lattice {
    /// In pixels, from one cell to the next. In a picture that was resized it has a fraction.
    double pitch = 1;
    /// The width of the line or gap between two cells, which may be 0.
    double gap = 0;
    /// A band that is no wider than this is a line, or a part of one.
    int widest_line = 0;

    bool is_line(Band band) const { return band.width <= widest_line; }
    /// How many cells the band spans.
    int cells_in(Band band) const;
};

// Each band that is given to these functions must be a line or a whole number of cells, so the
// caller leaves out the margins.

/// Each way in which the bands could be cells with lines or gaps between them, thickest first.
std::vector<Lattice> lattices_with_lines(const AxisBands& bands);
/// The largest cells that touch one another and fit the bands. They may be single pixels.
Lattice lattice_without_lines(const AxisBands& bands);

} // namespace life
