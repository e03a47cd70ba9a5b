#pragma once

#include "life/game/history/moment.hpp"

namespace life {

/// Where an entry of a list leads: a generation, and places in it to visit in turn.
struct Destination {
    Count generation;
    std::optional<World> board;
    std::vector<Rect> places;
    std::string name;
    std::size_t visits = 0;
};

/// A numbered list of clusters, boards or objects, for `visit`.
struct Tour {
    Moment origin;
    std::vector<Destination> stops;
    /// The list no longer applies once the board has been edited.
    std::uint64_t edit = origin.era->edit;
};

} // namespace life
