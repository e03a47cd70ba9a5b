#pragma once

#include "life/engine/engine.hpp"
#include "life/game/play/settings.hpp"
#include "life/world/orientation.hpp"

namespace life {

/// A piece that has not landed yet, and what has been done to it since it was picked up.
struct FloatingPiece : Piece {
    explicit FloatingPiece(const Piece& piece) : Piece(piece), first(piece.cells) {}

    Coord phase = 0;
    Orientation orientation;
    /// The cells at phase 0, turned as the piece has been and placed in the same frame.
    Cells first;

    void turn(Turn turn);
    /// Runs it forwards or back. The frame stays, so the cells keep their places around the cursor.
    /// Throws Error if that leads before phase 0 and the piece cannot be rewound.
    void evolve(Coord ticks, const Rule& board_rule, const EngineOptions& options,
                const Budget& budget);
};

/// The piece alone on the plane. It takes the board's rule if that has as many states as its own.
World piece_alone(const Piece& piece, const Rule& board_rule);

/// Throws Error if the board or the rule cannot hold the piece.
World pasted(const World& world, const Piece& piece, PasteMode mode);

} // namespace life
