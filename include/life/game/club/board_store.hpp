#pragma once

#include "life/game/club/board_log.hpp"

// Shared boards as the club's database holds them. All of this throws Error for a fault of the
// database, and for a change that is refused.

namespace life {

struct BoardListing {
    std::int64_t id = 0;
    std::string name;
    std::string owner;
    bool locked = false;

    friend bool operator==(const BoardListing&, const BoardListing&) = default;
};

/// By name.
std::vector<BoardListing> list_boards(Club& club);
BoardListing create_board(Club& club, const std::string& name, bool locked,
                          const BoardState& first);

/// What a board's log holds after some entry.
struct LogNews {
    /// The board has been taken out of the club.
    bool gone = false;
    bool locked = false;
    /// The numbers of the latest entry and the latest snapshot.
    std::int64_t latest = 0;
    std::int64_t snapshot = 0;
    /// Where to begin afresh, if the log does not reach back far enough.
    std::optional<BoardState> restart;
    /// They may stop short of the latest.
    std::vector<LogEntry> entries;
};

/// Describes a board as it was before some player's change.
struct KeptMoment {
    std::int64_t id = 0;
    std::string player;
    std::string change;
    ClubTime time = 0;
};

/// What goes into the database with a player's change.
struct Posting {
    /// The number of the latest entry that the player had seen.
    std::int64_t seen = 0;
    /// A moment to keep for the owner to go back to, and the name of the change that follows it.
    std::optional<Moment> before;
    std::string change;
};

class BoardStore {
public:
    BoardStore(Club& club, std::int64_t id) : club_(&club), id_(id) {}

    LogNews read_after(std::int64_t number) const;
    /// The latest first.
    std::vector<KeptMoment> kept_moments() const;
    Moment moment(std::int64_t id) const;

    /// For a player's change, whose number it returns. It is refused if the board is locked, or was
    /// replaced unseen. A step is also refused if any cell was set or stepped unseen.
    std::int64_t post(const LogEntry& entry, const Posting& posting) const;
    /// It is refused as a step is, unless `seen` is INT64_MAX.
    std::int64_t replace(const BoardState& state, const Posting& posting) const;
    /// For an entry that looks after a run, which any player may add. It is left out if the board
    /// was replaced unseen.
    void post_upkeep(const LogEntry& entry, std::int64_t seen) const;
    /// The same, and also left out if anybody else is at the board.
    void post_if_alone(const LogEntry& entry, std::int64_t seen) const;
    /// Forgets the entries up to the snapshot before.
    void add_snapshot(const BoardState& state) const;

    // The caller checks that the player may do these.
    void set_locked(bool locked) const;
    void remove() const;

private:
    std::vector<Sql> admission(std::size_t bytes, const Posting& posting) const;
    std::int64_t append(std::vector<Sql> statements, const LogEntry& entry, std::int64_t seen,
                        bool only_if_alone) const;

    Club* club_;
    std::int64_t id_;
};

} // namespace life
