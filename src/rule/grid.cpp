#include "life/rule/grid.hpp"

#include <fmt/format.h>

namespace life {
namespace {

Coord wrap_side(Coord index, Coord side)
{
    return side == 0 ? index : (index % side + side) % side;
}

std::string side_text(Coord side, bool twisted, Coord shift)
{
    return fmt::format("{}{}{}", side, twisted ? "*" : "",
                       shift != 0 ? fmt::format("{:+}", shift) : "");
}

} // namespace

Rect Grid::area() const
{
    const Rect finite = Rect::centred(width, height);
    return {width != 0 ? finite.left : min_coord, height != 0 ? finite.top : min_coord,
            width != 0 ? finite.right : max_coord, height != 0 ? finite.bottom : max_coord};
}

std::optional<Point> Grid::cell_at(Point place) const
{
    const Rect cells = area();
    if (cells.contains(place)) {
        return place;
    }
    if (topology == Topology::plane || !cells.grown(1).contains(place)) {
        return std::nullopt;
    }
    const Point nearest{std::clamp(place.x, cells.left, cells.right),
                        std::clamp(place.y, cells.top, cells.bottom)};
    // Along each axis: -1 before the area, 1 after it, and 0 within it.
    const Point crossed = place - nearest;
    if (topology == Topology::torus) {
        return wrapped(place + Point{crossed.y * shift_x, crossed.x * shift_y});
    }
    const Point edge_sums = cells.top_left() + cells.bottom_right();
    if (topology == Topology::klein_bottle) {
        const Point mirrored = edge_sums - Point{shift_x, shift_y} - place;
        return wrapped({twist_top && crossed.y != 0 ? mirrored.x : place.x,
                        !twist_top && crossed.x != 0 ? mirrored.y : place.y});
    }
    if (crossed.x != 0 && crossed.y != 0) {
        return nearest;
    }
    return topology == Topology::sphere ? Point{nearest.y, nearest.x} : edge_sums - nearest;
}

Point Grid::wrapped(Point place) const
{
    const Point corner = Rect::centred(width, height).top_left();
    return corner +
           Point{wrap_side(place.x - corner.x, width), wrap_side(place.y - corner.y, height)};
}

std::string Grid::suffix() const
{
    if (!bounded()) {
        return "";
    }
    if (topology == Topology::sphere) {
        return fmt::format(":S{}", width);
    }
    const bool klein = topology == Topology::klein_bottle;
    return fmt::format(":{}{},{}", topology_letters[static_cast<std::size_t>(topology)],
                       side_text(width, klein && twist_top, shift_x),
                       side_text(height, klein && !twist_top, shift_y));
}

} // namespace life
