#pragma once

#include "life/console/replies/object_words.hpp"
#include "life/game/history/moment.hpp"
#include "life/game/play/ending_detector.hpp"

namespace life {

/// What a board that has come to rest is made of.
struct Remains {
    enum class Origin { made_by_player, came_about, there_from_start };

    /// Most common first. Empty if the board is empty, or not known to be at rest.
    std::vector<NamedObjects> objects;
    Origin origin = Origin::came_about;
    /// Its spaceships fly away, and do not go round the board.
    bool unbounded = true;
};

/// Takes a second at most. A board that cannot be taken apart in that time is described as a whole,
/// from its ending. Throws Cancelled if the budget runs out.
Remains find_remains(const Moment& moment, const Ending& ending, const EngineOptions& options,
                     const Budget& budget);

/// The moment's records. If its board is at rest, they also say since when it has been steady,
/// provided that a replay of a second can prove it. Throws Cancelled if the budget runs out.
Records records_for_graph(const Moment& moment, const EngineOptions& options, const Budget& budget);

/// "You made 2 blocks and a beehive.", or "" if there are no objects. To fit in `room` columns, it
/// lumps the rarer ones together as "7 other objects".
std::string remains_text(const Remains& remains, int room);

/// One sentence: "By generation 2 the board repeats every 2 ticks."
std::string ending_text(const Ending& ending);

} // namespace life
