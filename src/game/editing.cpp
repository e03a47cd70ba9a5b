#include "life/game/editing.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern_builder.hpp"
#include "life/core/quadrant.hpp"

#include <fmt/core.h>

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

/// The cells whose number is at least `least`.
Pattern cells_from_number(const Planes& planes, unsigned least)
{
    Pattern greater;
    Pattern equal = Pattern::filled(whole_plane);
    if (least >> planes.size() != 0) {
        return greater;
    }
    for (std::size_t bit = planes.size(); bit-- > 0;) {
        if ((least >> bit & 1) != 0) {
            equal = planes[bit] & equal;
        } else {
            greater = greater | (planes[bit] & equal);
        }
    }
    return greater | equal;
}

/// The cells in states that the rule does not have.
Pattern surplus_states(const World& world, const Rule& rule)
{
    return world.decay.empty() ? Pattern{} : cells_from_number(world.decay, rule.states - 1);
}

} // namespace

Piece Piece::moved_to(WidePoint top_left) const
{
    const WidePoint offset = top_left - widen(frame.top_left());
    return {
        cells.mapped([&](const Pattern& plane) { return plane.translated(offset); }),
        Rect::between(clamp_point(top_left), clamp_point(widen(frame.bottom_right()) + offset))};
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
    Rule rule = world.rule;
    rule.grid = {};
    const World cells{.rule = rule, .live = world.live, .decay = world.decay};
    return {cells.mapped([&](const Pattern& plane) { return plane.cropped(area); }), area};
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
    const Piece about_origin{piece.cells.mapped(turn_plane),
                             *turn_plane(Pattern::filled(piece.frame)).bounds()};
    // Rounding towards zero makes a second quarter turn undo the first one's rounding.
    const Wide east = (Wide{piece.frame.width()} - about_origin.frame.width()) / 2;
    const Wide south = (Wide{piece.frame.height()} - about_origin.frame.height()) / 2;
    return about_origin.moved_to(widen(piece.frame.top_left()) + WidePoint{east, south});
}

World with_cells(const World& world, const Pattern& cells)
{
    check_on_board(cells, world.rule.grid, "is");
    World next = without_cells(world, cells);
    next.live = next.live | cells;
    return next;
}

World without_cells(const World& world, const Pattern& cells)
{
    return world.mapped([&](const Pattern& plane) { return plane - cells; });
}

World with_piece(const World& world, const Piece& piece)
{
    if (!surplus_states(piece.cells, world.rule).empty()) {
        throw Error(fmt::format("the pattern has states that {} lacks; its own rule is {}",
                                world.rule.to_string(), piece.cells.rule.to_string()));
    }
    const Pattern occupied = piece.cells.occupied();
    check_on_board(occupied, world.rule.grid, "would be");
    World next = without_cells(world, occupied);
    next.live = next.live | piece.cells.live;
    for (std::size_t bit = 0; bit < piece.cells.decay.size(); ++bit) {
        if (!piece.cells.decay[bit].empty()) {
            next.decay.resize(std::max(next.decay.size(), bit + 1));
            next.decay[bit] = next.decay[bit] | piece.cells.decay[bit];
        }
    }
    return next;
}

World with_rules(World world, const Rule& rule, const Mutation& mutation, Ages ages)
{
    check_combination(rule, mutation);
    world = without_cells(world, surplus_states(world, rule));
    while (!world.decay.empty() && world.decay.back().empty()) {
        world.decay.pop_back();
    }
    check_on_board(world.occupied(), rule.grid, "would be");
    if (ages == Ages::restart || mutation.threshold != world.mutation.threshold) {
        world.ages.clear();
    }
    world.spores = mutation.on() ? world.spores.cropped(rule.grid.area()) : Pattern{};
    world.rule = rule;
    world.mutation = mutation;
    return world;
}

Pattern line_between(Point from, Point to)
{
    const Rect box = Rect::between(from, to);
    const Wide steps = std::max(box.width(), box.height()) - 1;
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
