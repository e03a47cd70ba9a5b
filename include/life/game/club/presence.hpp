#pragma once

#include "life/game/club/club.hpp"

namespace life {

/// Where a player is on a shared board, and what they look at.
struct Whereabouts {
    Point cursor;
    Point centre;
    /// As View::level gives it.
    int level = 0;
    std::optional<Rect> selection;

    friend bool operator==(const Whereabouts&, const Whereabouts&) = default;
};

struct ClubMember {
    ClubSeat seat;
    /// The shared board in their current tab, or 0.
    std::int64_t board = 0;
    std::optional<Whereabouts> place;

    friend bool operator==(const ClubMember&, const ClubMember&) = default;
};

/// Each once, in their order. With a `board`, only of those who are at it.
std::vector<std::string> names_of(const std::vector<ClubMember>& members,
                                  std::optional<std::int64_t> board = {});

/// Those who are here, in the order in which they came. Only those at `board` have a place.
std::vector<ClubMember> list_members(Club& club, std::int64_t board);
/// Tells the others where this player is.
void report_place(Club& club, std::int64_t board, const std::optional<Whereabouts>& place);

} // namespace life
