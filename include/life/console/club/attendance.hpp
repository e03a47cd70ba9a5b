#pragma once

#include "life/console/context.hpp"
#include "life/game/club/shared_board.hpp"

namespace life {

/// A player's part in a club.
struct Attendance {
    Attendance(std::shared_ptr<Club> club, const EngineOptions& options,
               std::function<void()> on_change)
        : watcher(std::move(club), options, std::move(on_change))
    {
    }

    ClubWatcher watcher;
    /// The news that the player has been told. It is for the thread that has the board.
    std::shared_ptr<const ClubNews> told;
};

/// What a tab with a shared board has besides. The tab's own Board only mirrors that board. This is
/// for the thread that has the board.
struct SharedTab {
    SharedBoard board;
    /// The tab that was shared. It comes back when the player leaves.
    std::shared_ptr<Tab> beneath;
    /// The player whose view this one follows, and where that has last put it.
    std::string watched;
    std::optional<Whereabouts> led_to;
    /// Whether the player could change the board at the last look. A change of that is announced.
    bool could_change = true;
    /// The board's speed and the tab's, as they last were. Either may change, and the other
    /// follows.
    std::optional<Speed> board_speed;
    std::optional<Speed> tab_speed;
};

/// Throws Error outside a club.
Attendance& attendance_of(const Context& context);

/// Waits until the player has a seat in the club, or warns that there is none to be had.
void enter_club(ChangeContext& context);

/// Brings the current tab up to date with the club, and tells the others where the player is. With
/// `waits`, all that the others have done so far is read first. A fault is only a warning.
void keep_up_with_club(ChangeContext& context, bool waits);

} // namespace life
