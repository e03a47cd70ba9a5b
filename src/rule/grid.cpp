#include "life/rule/grid.hpp"

#include <fmt/format.h>

namespace life {
namespace {

// These helpers count cells from the grid's top-left, so the ring around it is at -1 and `side`.

Coord wrap_side(Coord index, Coord side)
{
    return side == 0 ? index : (index % side + side) % side;
}

/// -1 before the side, 1 after it, and 0 along it.
Coord edge_crossed(Coord index, Coord side) { return index < 0 ? -1 : index / side; }

Point across_torus(const Grid& grid, Point cell)
{
    return {wrap_side(cell.x + edge_crossed(cell.y, grid.height) * grid.shift_x, grid.width),
            wrap_side(cell.y + edge_crossed(cell.x, grid.width) * grid.shift_y, grid.height)};
}

Point across_klein_bottle(const Grid& grid, Point cell)
{
    if (grid.twist_top && edge_crossed(cell.y, grid.height) != 0) {
        cell.x = grid.width - 1 - grid.shift_x - cell.x;
    } else if (!grid.twist_top && edge_crossed(cell.x, grid.width) != 0) {
        cell.y = grid.height - 1 - grid.shift_y - cell.y;
    }
    return {wrap_side(cell.x, grid.width), wrap_side(cell.y, grid.height)};
}

Point across_cross_surface_or_sphere(const Grid& grid, Point cell)
{
    const Point last{grid.width - 1, grid.height - 1};
    const Point nearest{std::clamp<Coord>(cell.x, 0, last.x), std::clamp<Coord>(cell.y, 0, last.y)};
    if (nearest.x != cell.x && nearest.y != cell.y) {
        return nearest;
    }
    return grid.topology == Topology::sphere ? Point{nearest.y, nearest.x} : last - nearest;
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
    if (width == 0 || height == 0) {
        return wrapped(place);
    }
    const Point corner = cells.top_left();
    switch (topology) {
    case Topology::torus:
        return corner + across_torus(*this, place - corner);
    case Topology::klein_bottle:
        return corner + across_klein_bottle(*this, place - corner);
    default:
        return corner + across_cross_surface_or_sphere(*this, place - corner);
    }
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
