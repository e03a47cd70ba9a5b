#pragma once

#include "life/analysis/settling/ash.hpp"

namespace life {

/// A spaceship, and the line that it flies along.
struct ShipTrack {
    /// Empty if it has none.
    std::string name;
    Point shift;
    std::uint64_t period = 1;
    Wide lane = 0;
    /// The N for which `place NAME +N` gives this shape, in some orientation. NAME is the library's
    /// pattern, or else the apgcode. Nothing for a ship that has neither.
    std::optional<Coord> phase;
    /// Its middle, averaged over its phases, is now `middle_x` and `middle_y` from `corner`.
    Point corner;
    double middle_x = 0;
    double middle_y = 0;

    /// For a glider: the colour, 0 or 1, that its leading cell has on a chessboard.
    int colour() const;
};

/// Numbers the parallel lines: by x for a ship that flies north or south, y for east or west, x - y
/// for south-east or north-west, and x + y for the other diagonal.
Wide lane_of(const PlacedOrbit& ship);
ShipTrack track_of(const PlacedOrbit& ship, const Rule& rule);

/// The tracks in reading order, if the world is just one or two small spaceships. Quick.
std::vector<ShipTrack> ships_alone_in(const World& world);

/// How a second spaceship lies to a first.
struct ShipRelation {
    enum class Paths { same_way, opposed, crossing };

    Paths paths;
    /// The ticks by which the second is behind the first: on its own lane if they fly the same way,
    /// and at the crossing if their lanes cross. If they are opposed, the ticks until they are
    /// level.
    double ticks = 0;
    /// For lanes that cross, the ticks until the first ship is there.
    double arrival = 0;
};

ShipRelation relation_of(const ShipTrack& first, const ShipTrack& second);

} // namespace life
