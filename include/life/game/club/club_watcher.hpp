#pragma once

#include "life/game/club/board_follower.hpp"
#include "life/game/club/club_duels.hpp"
#include "life/game/club/presence.hpp"

#include <condition_variable>
#include <thread>

namespace life {

/// All of a club that a player is told of without asking, but for the board that they are at.
struct ClubNews {
    ClubSeat own;
    std::vector<ClubMember> members;
    std::vector<BoardListing> boards;
    std::vector<ClubDuel> duels;

    friend bool operator==(const ClubNews&, const ClubNews&) = default;
};

/// A thread that waits for the club's bells, and keeps the news and one board up to date. It sleeps
/// while nothing happens. Any thread may call this, and only catch_up() waits.
class ClubWatcher {
public:
    /// `on_change` is called on that thread when there is something new to show.
    ClubWatcher(std::shared_ptr<Club> club, const EngineOptions& options,
                std::function<void()> on_change);
    /// Pauses the board if nobody else is at it.
    ~ClubWatcher();

    Club& club() const { return *club_; }
    /// Null until they have been read.
    std::shared_ptr<const ClubNews> news() const;
    /// Nothing unless that board is being followed, and has been read.
    std::optional<BoardSight> sight_of(std::int64_t board) const;
    /// Those of the followed board since the last call. Of very many, only the latest are kept.
    std::deque<LogEvent> take_events();
    /// No fault is told twice in a row.
    std::optional<std::string> take_fault();

    /// Follows this board, or with 0, none. Returns true if that is a change, which cancels any
    /// work on the board before.
    bool follow(std::int64_t board);
    void show_place(const std::optional<Whereabouts>& place);
    void set_speed(const Speed& speed);
    /// Waits until all that was written before the call has been read. Throws Error if it cannot
    /// be, and Cancelled if the budget runs out.
    void catch_up(const Budget& budget);

private:
    struct Wishes {
        std::int64_t board = 0;
        std::optional<Whereabouts> place;
        std::optional<Speed> speed;
        /// Counts the calls of catch_up().
        std::uint64_t request = 0;
        bool closing = false;

        friend bool operator==(const Wishes&, const Wishes&) = default;
    };
    using Timeout = std::optional<std::chrono::milliseconds>;

    void wish(const std::function<void(Wishes&)>& change);
    void run();
    Timeout take_turn(const Wishes& wishes);
    void change_board(std::int64_t board);
    void read_log();
    void read_news(std::int64_t board);
    void publish(std::uint64_t request, std::string read_fault);
    std::string attempt(const std::function<void()>& work);

    const std::shared_ptr<Club> club_;
    const EngineOptions options_;
    const std::function<void()> on_change_;
    Control control_;

    // These are the thread's own.
    std::optional<BoardFollower> follower_;
    Clerk::Rung unread_{true, true};
    std::optional<Whereabouts> reported_place_;
    Budget::Clock::time_point next_news_;
    Budget::Clock::time_point next_report_;

    /// Guards the members after it.
    mutable std::mutex mutex_;
    std::condition_variable served_changed_;
    Wishes wishes_;
    std::uint64_t served_ = 0;
    /// Why the request that was served last has failed, or "".
    std::string read_fault_;
    std::string latest_fault_;
    bool fault_is_new_ = false;
    bool changed_ = false;
    std::shared_ptr<const ClubNews> news_;
    BoardSight sight_;
    std::deque<LogEvent> events_;
    std::thread thread_;
};

} // namespace life
