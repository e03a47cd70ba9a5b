#pragma once

#include "life/core/geometry.hpp"

#include <optional>
#include <string>

namespace life {

enum class Topology { plane, torus, klein_bottle, cross_surface, sphere };
/// The letter that stands for each topology in a rule.
constexpr std::string_view topology_letters = "PTKCS";

/// The surface that a rule runs on. The default is the unbounded plane.
struct Grid {
    /// The longest side that Golly reads.
    static constexpr Coord max_side = 2'000'000'000;

    Topology topology = Topology::plane;
    /// 0 is infinite.
    Coord width = 0;
    Coord height = 0;
    /// The shift across the top and bottom edges (`:Tw+s,h`, `:Kw*+1,h`).
    Coord shift_x = 0;
    /// The shift across the left and right edges (`:Tw,h+s`, `:Kw,h*+1`).
    Coord shift_y = 0;
    /// Which of a Klein bottle's pairs of edges joins reversed: top and bottom, or the sides.
    bool twist_top = false;

    bool bounded() const { return width != 0 || height != 0; }
    /// The cells that exist.
    Rect area() const;
    /// The cell whose state is seen at `place`. Inside the area, that is `place` itself. In the
    /// ring just outside, it is the cell across the joined edge. Otherwise there is none.
    std::optional<Point> cell_at(Point place) const;
    /// As cell_at() on a torus without a shift, but at any distance from the area.
    Point wrapped(Point place) const;
    /// As in a rule: ":T30,20", or "" when unbounded.
    std::string suffix() const;

    friend bool operator==(const Grid&, const Grid&) = default;
};

} // namespace life
