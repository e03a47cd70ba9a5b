#pragma once

#include "life/game/club/board_store.hpp"
#include "life/game/club/presence.hpp"

namespace life {

/// What the screen shows of the shared board in a tab, besides its cells.
struct Company {
    BoardListing board;
    bool may_change = true;
    /// The others who are at it.
    std::vector<ClubMember> others;
    /// The player whose view this one follows, or "".
    std::string watched;
};

} // namespace life
