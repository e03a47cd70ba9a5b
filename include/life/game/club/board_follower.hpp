#pragma once

#include "life/game/club/board_store.hpp"
#include "life/game/club/replica.hpp"

namespace life {

/// A shared board as a player sees it.
struct BoardSight {
    std::int64_t board = 0;
    /// The number of the latest entry that it includes.
    std::int64_t number = 0;
    Moment moment;
    Speed speed = Speed::normal;
    bool running = false;
    bool locked = false;
    bool gone = false;
};

/// What undo needs to know of an entry that has been replayed.
struct LogEvent {
    std::int64_t number = 0;
    /// Nothing if the board was read afresh from a snapshot of this number.
    std::optional<LogEntry::Kind> kind;
    std::int64_t seat = 0;
    Pattern edited;
};

/// Keeps up with one shared board, and does a player's part in keeping its run going and its log
/// short. Its functions throw Error for a fault, and Cancelled if the budget runs out.
class BoardFollower {
public:
    BoardFollower(Club& club, std::int64_t board, const EngineOptions& options);

    /// Its moment is empty until the log has been read.
    const BoardSight& sight() const { return sight_; }
    /// Replays all that is new.
    void read_log(const Budget& budget);
    std::vector<LogEvent> take_events() { return std::exchange(events_, {}); }
    /// Computes the ticks that are due, for a frame's time at most.
    void tick(const Budget& budget);
    /// Adds the beat or the snapshot that is due, if any. The players take turns by their seats.
    void do_upkeep(std::int64_t own_seat);
    /// How soon to call those two again, if ever.
    std::optional<std::chrono::milliseconds> next_turn() const;

    void set_speed(const Speed& speed);
    void pause_if_alone();

private:
    const BoardState& state() const { return replica_->state(); }
    void show_state();
    void keep_run_going(ClubTime now, std::int64_t turn);

    BoardStore store_;
    EngineOptions options_;
    std::optional<Replica> replica_;
    BoardSight sight_;
    std::vector<LogEvent> events_;
    /// How many ticks are computed at a time. It shrinks when they are slow.
    std::uint64_t leap_ = 1;
    /// The latest snapshot's number, and how long it has taken to get here from there.
    std::int64_t snapshot_ = 0;
    Budget::Clock::duration work_{};
    /// Upkeep that has failed is not tried again at once.
    ClubTime next_upkeep_ = 0;
};

} // namespace life
