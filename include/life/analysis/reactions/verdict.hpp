#pragma once

#include "life/analysis/reactions/future.hpp"
#include "life/analysis/reactions/reaction.hpp"

namespace life {

/// A changed board at one time, and what the board and the piece would have been apart by then.
struct Comparison {
    /// No earlier than the moment of the changed board's fate.
    std::uint64_t time;
    const Pattern& start;
    const Pattern& changed;
    const Fate& fate;
    const FutureLook& board;
    const Fate& board_fate;
    /// The piece alone, moved to its place on the board.
    const FutureLook& piece;
    /// A multiple of the periods of the board and the piece apart, or 0 if they are not known.
    std::uint64_t period_apart;
};

struct ReactionVerdict {
    /// Its `census` and `until` are not yet filled in.
    Reaction reaction;
    /// The objects that are made, at the time of the comparison.
    Ash made;
    /// A spaceship may be in the midst of an eater or a reflector, so another time may tell more.
    bool caught_at_work = false;
};

/// Names what differs. Where the fate is proved, that holds for ever.
ReactionVerdict verdict_on(const Comparison& comparison, OrbitCache& orbits, const Budget& budget);

void count_objects(const std::vector<SeparateObject>& objects, ObjectCounts& counts);

} // namespace life
