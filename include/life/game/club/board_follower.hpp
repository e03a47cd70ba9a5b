#pragma once

#include "life/game/club/board_store.hpp"
#include "life/game/club/replica.hpp"

namespace life {

/// A shared board as a player sees it.
struct BoardSight {
    std::int64_t board = 0;
    /// That of the latest entry in it.
    std::int64_t number = 0;
    Moment moment;
    Speed speed = Speed::normal;
    bool running = false;
    bool locked = false;
    bool gone = false;
};

/// Keeps up with one shared board, and does a player's part in keeping its run going and its log
/// short. Its functions throw Error for a fault, and Cancelled if the budget runs out.
class BoardFollower {
public:
    BoardFollower(Club& club, std::int64_t board, const EngineOptions& options);

    /// Its moment is empty until the log has been read.
    const BoardSight& sight() const { return sight_; }
    /// Replays all that is new. Returns the area that other seats than `own_seat` edited.
    Pattern read_log(std::int64_t own_seat, const Budget& budget);
    /// Computes the ticks that are due, or for a frame's time if the board is running.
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
    void keep_run_going(ClubTime now, ClubTime stagger);

    BoardStore store_;
    EngineOptions options_;
    std::optional<Replica> replica_;
    BoardSight sight_;
    /// The latest snapshot's number, and how long it has taken to get here from there.
    std::int64_t snapshot_ = 0;
    Budget::Clock::duration work_{};
    /// Upkeep that has failed is not tried again at once.
    ClubTime next_upkeep_ = 0;
};

} // namespace life
