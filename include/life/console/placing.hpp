#pragma once

#include "life/console/context.hpp"

namespace life {

/// How a pattern is to be laid down: it runs for `phase` ticks, and is then turned.
struct Pose {
    Coord phase = 0;
    Orientation orientation;
};

/// Adds the piece to the board where it is. `name` is what undo will call that.
void land_piece(ChangeContext& context, const Piece& piece, std::string name);

/// Floats the piece under the cursor for a player, or lands it at once for a script or at `cell`.
void float_or_land(ChangeContext& context, const FloatingPiece& piece,
                   const std::optional<Point>& cell, std::string name);

/// The same for a file's cells. It also passes on the file's warnings, and offers its rule.
void place_pattern(ChangeContext& context, const PatternFile& file,
                   const std::optional<Point>& cell = {}, const Pose& pose = {});

} // namespace life
