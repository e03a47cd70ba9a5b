#include "life/world/editing.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/core/quadrant.hpp"
#include "life/world/cell_planes.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

#include <bit>

namespace life {
namespace {

/// Some live cell of a pattern that has one.
Point any_cell(const Pattern& pattern)
{
    const Node* node = pattern.root().get();
    WidePoint corner = pattern.corner();
    while (!node->is_leaf()) {
        int quarter = 0;
        while (!node->quarters()[quarter]) {
            ++quarter;
        }
        corner = quarter_corner(corner, node->level, quarter);
        node = node->quarters()[quarter].get();
    }
    const int column = std::countr_zero(node->bitmap()[node->extent.top]);
    return clamp_point(corner + WidePoint{column, node->extent.top});
}

void check_on_board(const Pattern& cells, const Grid& grid, std::string_view verb)
{
    const Rect area = grid.area();
    if (cells.empty() || area.contains(*cells.bounds())) {
        return;
    }
    throw Error(fmt::format("the cell {} {} outside the {}x{} board, which runs from {} to {}",
                            quadrant_text(any_cell(cells - Pattern::filled(area))), verb,
                            grid.width, grid.height, quadrant_text(area.top_left()),
                            quadrant_text(area.bottom_right())));
}

/// The world with `cells` in place of its own, and without the ages and spores in `edited`.
World after_edit(World world, Cells cells, const Pattern& edited)
{
    world.cells = std::move(cells);
    world.ages = world.ages.mapped([&](const Pattern& plane) { return plane - edited; });
    world.spores = world.spores - edited;
    return world;
}

} // namespace

Piece Piece::moved_to(WidePoint top_left) const
{
    const WidePoint offset = top_left - widen(frame.top_left());
    return {rule, cells.mapped([&](const Pattern& plane) { return plane.translated(offset); }),
            Rect::between(clamp_point(top_left), clamp_point(widen(frame.bottom_right()) + offset)),
            source};
}

Piece Piece::centred_on(Point cell) const
{
    return moved_to(widen(cell) - WidePoint{frame.width() / 2, frame.height() / 2});
}

Piece piece_from(const World& world)
{
    const auto bounds = world.bounds();
    if (!bounds) {
        throw Error("that pattern has no cells");
    }
    return piece_from(world, *bounds);
}

Piece piece_from(const World& world, const Rect& area)
{
    return {world.rule.on({}),
            world.cells.mapped([&](const Pattern& plane) { return plane.cropped(area); }), area};
}

Piece turned(const Piece& piece, Turn turn)
{
    const auto turn_plane = [turn](const Pattern& plane) {
        switch (turn) {
        case Turn::clockwise:
            return plane.rotated_clockwise();
        case Turn::anticlockwise:
            return plane.transposed().flipped_top_bottom();
        case Turn::left_right:
            return plane.flipped_left_right();
        default:
            return plane.flipped_top_bottom();
        }
    };
    const Piece about_origin{piece.rule, piece.cells.mapped(turn_plane),
                             *turn_plane(Pattern::filled(piece.frame)).bounds(), piece.source};
    // Rounding towards zero makes a second quarter turn undo the first one's rounding.
    const Wide east = (Wide{piece.frame.width()} - about_origin.frame.width()) / 2;
    const Wide south = (Wide{piece.frame.height()} - about_origin.frame.height()) / 2;
    return about_origin.moved_to(widen(piece.frame.top_left()) + WidePoint{east, south});
}

World with_cells(const World& world, const Pattern& cells, unsigned state)
{
    check_on_board(cells, world.rule.grid, "is");
    return after_edit(world, world.cells.painted(cells, state), cells);
}

Pattern erased_by_toggle(const World& world, const Pattern& cells, unsigned pen)
{
    const Cells touched = world.cells.mapped([&](const Pattern& plane) { return plane & cells; });
    if (pen > 1) {
        return touched.in_state(pen);
    }
    return pen == 0 || world.rule.cells().decays() ? touched.occupied() : touched.live();
}

World without_cells(const World& world, const Pattern& cells)
{
    return world.mapped([&](const Pattern& plane) { return plane - cells; });
}

World with_piece(const World& world, const Piece& piece)
{
    const Cells cells = with_markings_of(world.rule, piece.cells, piece.rule);
    if (!cells.from_state(world.rule.states()).empty()) {
        throw Error(fmt::format("the pattern has states that {} lacks; its own rule is {}",
                                world.rule.name(), piece.rule.name()));
    }
    const Pattern occupied = cells.occupied();
    check_on_board(occupied, world.rule.grid, "would be");
    return after_edit(world, world.cells.overlaid(cells), occupied);
}

World with_rules(World world, const Rule& rule, const Mutation& mutation, Ages ages)
{
    check_combination(rule, mutation);
    world.cells = with_markings_of(rule, world.cells, world.rule);
    world.cells = world.cells.painted(world.cells.from_state(rule.states()), 0);
    check_on_board(world.cells.occupied(), rule.grid, "would be");
    if (ages == Ages::restart || mutation.threshold != world.mutation.threshold) {
        world.ages = {};
    }
    world.spores = mutation.on() ? world.spores.cropped(rule.grid.area()) : Pattern{};
    world.rule = rule;
    world.mutation = mutation;
    return world;
}

Pattern cells_that_differ(const Cells& one, const Cells& other)
{
    Planes ones = planes_of(one);
    Planes others = planes_of(other);
    ones.resize(std::max(ones.size(), others.size()));
    others.resize(ones.size());
    Pattern differ;
    for (std::size_t plane = 0; plane < ones.size(); ++plane) {
        differ = (ones[plane] ^ others[plane]) | differ;
    }
    return differ;
}

Pattern line_between(Point from, Point to)
{
    const Rect box = Rect::between(from, to);
    const Wide steps = box.longer_side() - 1;
    if (steps >= 1'000'000) {
        throw Error("a line can be a million cells long at most");
    }
    const auto along = [&](Wide distance, Wide step) {
        const Wide rounding = distance < 0 ? -steps : steps;
        return steps == 0 ? 0 : (2 * distance * step + rounding) / (2 * steps);
    };
    const WidePoint span = widen(to) - widen(from);
    PatternBuilder builder;
    for (Wide step = 0; step <= steps; ++step) {
        builder.add_cell(
            clamp_point(widen(from) + WidePoint{along(span.x, step), along(span.y, step)}));
    }
    return builder.build();
}

} // namespace life
