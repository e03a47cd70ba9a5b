#include "life/analysis/building/herschel.hpp"

#include "life/analysis/objects/forms.hpp"
#include "life/analysis/settling/ash.hpp"
#include "life/format/library/builtin.hpp"

namespace life {
namespace {

Point turned_direction(Point direction, Orientation orientation)
{
    for (int turn = 0; turn < orientation.quarter_turns; ++turn) {
        direction = {-direction.y, direction.x};
    }
    return orientation.mirrored ? Point{-direction.x, direction.y} : direction;
}

/// A direction on the board, as it looks to a Herschel in this orientation.
Point as_seen_by(Orientation orientation, Point direction)
{
    const Point ahead = turned_direction({1, 0}, orientation);
    const Point right = turned_direction({0, 1}, orientation);
    return {direction.x * ahead.x + direction.y * ahead.y,
            direction.x * right.x + direction.y * right.y};
}

} // namespace

Point Herschel::centre() const
{
    // The bounds are 3 by 4, so the centre is half a cell from their middle, to the Herschel's
    // right. This works in half cells.
    const Rect box = *cells.bounds();
    const Point doubled =
        box.bottom_right() - box.top_left() + turned_direction({0, 1}, orientation);
    return box.top_left() + Point{doubled.x / 2, doubled.y / 2};
}

std::vector<Herschel> herschels_in(const Pattern& cells)
{
    static const std::vector<PatternForm> forms =
        forms_of(std::array{find_builtin("herschel")->read().world.cells}, {}, {});
    std::vector<Herschel> found;
    for (const Island& island : islands_of(cells, {}, 1)) {
        if (forms.front().piece.cells.population() != island.shape.size()) {
            continue;
        }
        const Cells shape = cells_of(island.shape);
        for (const PatternForm& form : forms) {
            if (form.piece.cells == shape) {
                found.push_back({shape.live().translated(widen(island.corner)), form.orientation});
            }
        }
    }
    return found;
}

HerschelMove move_between(const Herschel& from, const Herschel& to)
{
    const Point ahead = as_seen_by(from.orientation, turned_direction({1, 0}, to.orientation));
    const std::string turn = ahead.y == 0 ? (ahead.x > 0 ? "F" : "B") : (ahead.y > 0 ? "R" : "L");
    return {as_seen_by(from.orientation, to.centre() - from.centre()),
            from.orientation.mirrored == to.orientation.mirrored ? turn : turn + 'x'};
}

} // namespace life
