#pragma once

#include "life/game/club/club_shelf.hpp"
#include "life/system/club/clerk.hpp"

namespace life {

namespace club_limits {

constexpr std::int64_t players = 100;
constexpr std::int64_t boards = 100;
constexpr std::int64_t boards_each = 10;
/// The memory that a shared board may take, and the cells that it may have.
constexpr std::size_t board_bytes = 2 << 20;
constexpr std::uint64_t board_cells = 4'000'000;
/// The room that all boards together may take in the database.
constexpr std::size_t all_boards_bytes = Database::most_bytes / 8 * 7;
constexpr std::uint64_t ticks_a_second = 1024;
/// For each player. A change counts once more for each kilobyte that it takes.
constexpr std::int64_t changes_a_second = 200;
constexpr std::int64_t changes_at_once = 5000;

} // namespace club_limits

/// Milliseconds since 1970, by the clock that all the players share.
using ClubTime = std::int64_t;
ClubTime club_time();

/// One running program's place in a club.
struct ClubSeat {
    std::int64_t id = 0;
    std::string player;

    friend bool operator==(const ClubSeat&, const ClubSeat&) = default;
};

bool is_nameless_guest(std::string_view player);

/// A folder that the players of one machine share. Any thread may use it.
class Club {
public:
    /// See Clerk for when to call this. Without a `player`, the name is one such as "guest.12".
    Club(const std::string& folder, std::string player, bool for_guest);

    Clerk& clerk() { return clerk_; }
    /// Takes a seat if there is none yet. Throws Error if that fails.
    ClubSeat seat();
    /// As the files are now.
    std::shared_ptr<const ClubShelf> shelf();

private:
    Clerk clerk_;
    const std::int64_t token_;
    std::mutex seat_mutex_;
    ClubSeat seat_;
    std::mutex shelf_mutex_;
    std::int64_t shelf_digest_ = 0;
    std::shared_ptr<const ClubShelf> shelf_;
};

} // namespace life
