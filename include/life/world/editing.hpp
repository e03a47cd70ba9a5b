#pragma once

#include "life/world/world.hpp"

namespace life {

/// Cells that were lifted off a board or out of a file, with the rectangle that they came in.
struct Piece {
    /// The rule that they ran under, without its grid.
    Rule rule;
    Cells cells;
    Rect frame;
    /// Identifies the board that they were copied from. Only the code that copied them reads it.
    std::optional<std::uint64_t> source;

    World world() const { return {.rule = rule, .cells = cells}; }

    /// Throws Error if it would leave the coordinate range.
    Piece moved_to(WidePoint top_left) const;
    Piece centred_on(Point cell) const;
};

enum class Ages { keep, restart };

enum class Turn { clockwise, anticlockwise, left_right, top_bottom };

/// The whole pattern. Throws Error if it has no cells.
Piece piece_from(const World& world);
Piece piece_from(const World& world, const Rect& area);
/// Turns or flips the piece about its own middle.
Piece turned(const Piece& piece, Turn turn);

/// Puts `cells` in `state`, at age 0. Throws Error if one is off a bounded board.
World with_cells(const World& world, const Pattern& cells, unsigned state = 1);
/// Those of `cells` that a toggle erases, because they are already in the state `pen`. The toggle
/// puts the others in that state. A dying cell counts as being in state 1.
Pattern erased_by_toggle(const World& world, const Pattern& cells, unsigned pen);
World without_cells(const World& world, const Pattern& cells);
/// Lays the piece over the world. Throws Error if the board or the rule cannot hold its cells.
World with_piece(const World& world, const Piece& piece);

/// The same cells under other rules. A new threshold always restarts the ages, and dying states
/// that the rule lacks become dead. Throws Error if a live cell would be off the board.
World with_rules(World world, const Rule& rule, const Mutation& mutation, Ages ages = Ages::keep);

/// The places at which the two have different states.
Pattern cells_that_differ(const Cells& one, const Cells& other);

/// The cells of a straight line, both ends included. Throws Error for one of over a million cells.
Pattern line_between(Point from, Point to);

} // namespace life
