#pragma once

#include "life/game/club/board_log.hpp"

#include <deque>

namespace life {

/// One change that a player made to a shared board.
struct OwnChange {
    /// The change that takes this one back.
    OwnChange reversed() const { return {name, after, before, area}; }
    /// What of an edit is still on the board as the player left it, and was touched by nobody else.
    Pattern area_intact_in(const World& now) const;

    std::string name;
    /// For an edit, these hold only the cells of its area.
    Moment before;
    Moment after;
    /// Nothing if the change was to the whole board.
    std::optional<Pattern> area;
    /// The number of its entry in the log.
    std::int64_t number = 0;
    /// Whether others have done anything since, and where they have edited. The change under this
    /// one learns of both when this is taken.
    bool others_since = false;
    Pattern touched_since;
    /// What keeping it costs.
    std::size_t bytes = 0;
};

/// A stack of them, for undo or for redo. It forgets the oldest to stay small.
class OwnChanges {
public:
    /// With `continues`, a change becomes a part of the one before it.
    void push(OwnChange change, bool continues = false);
    std::optional<OwnChange> take();
    /// Another player has made the entry of this number, which edited the area.
    void note_other(std::int64_t number, const Pattern& area);

private:
    std::deque<OwnChange> changes_;
    std::size_t bytes_ = 0;
};

} // namespace life
