#include "life/game/club/board_follower.hpp"

#include <cmath>

namespace life {
namespace {

constexpr std::chrono::milliseconds shared_frame{33};
/// How often the players of a running board look whether a beat is due.
constexpr std::chrono::milliseconds beat_check{500};
/// Each seat has a turn below this, and does its upkeep that much later than the first.
constexpr std::int64_t upkeep_turns = 100;
/// How much of the lease is left when the player with the first turn renews it, and when one who
/// lags gives up waiting for others.
constexpr ClubTime left_at_beat = BoardState::lease * 3 / 4;
constexpr ClubTime left_at_slowing = BoardState::lease / 3;
/// A snapshot is due after this many entries, or this much replay, and up to half as much again.
constexpr std::int64_t snapshot_entries = 2 * upkeep_turns;
constexpr std::chrono::milliseconds snapshot_work{2 * upkeep_turns};

} // namespace

BoardFollower::BoardFollower(Club& club, std::int64_t board, const EngineOptions& options)
    : store_(club, board), options_(options), sight_{board}
{
}

void BoardFollower::read_log(const Budget& budget)
{
    for (bool more = true; more;) {
        LogNews news = store_.read_after(replica_ ? state().number : 0);
        sight_.gone = news.gone;
        if (news.gone) {
            sight_.running = false;
            break;
        }
        const auto began = Budget::Clock::now();
        if (news.restart) {
            replica_.emplace(options_, std::move(*news.restart));
            events_.push_back({state().number});
        }
        for (const LogEntry& entry : news.entries) {
            budget.check();
            events_.push_back(
                {entry.number, entry.kind, entry.seat, replica_->apply(entry, budget)});
        }
        work_ = std::exchange(snapshot_, news.snapshot) == news.snapshot
                    ? work_ + (Budget::Clock::now() - began)
                    : Budget::Clock::duration{};
        sight_.locked = news.locked;
        more = state().number != news.latest;
        show_state();
    }
}

/// The generation that is shown stays if it still follows from the state.
void BoardFollower::show_state()
{
    const Count& shown = sight_.moment.world.generation;
    leap_ = sight_.moment.era == state().moment.era ? leap_ : 1;
    if (sight_.moment.era != state().moment.era || shown < state().moment.world.generation ||
        shown > state().generation_at(club_time())) {
        sight_.moment = state().moment;
    }
    sight_.number = state().number;
    sight_.speed = state().speed;
}

void BoardFollower::tick(const Budget& budget)
{
    if (!replica_ || sight_.gone) {
        return;
    }
    show_state();
    const auto began = Budget::Clock::now();
    const ClubTime now = club_time();
    const Count due = state().generation_at(now);
    // If a tick fails, this player's board is left paused.
    sight_.running = false;
    World& world = sight_.moment.world;
    for (auto latest = began;
         world.generation < due && latest < began + shared_frame && fits_in_club(world);) {
        world = replica_->world_at(std::min(due, world.generation + leap_), budget);
        const auto took = Budget::Clock::now() - latest;
        latest += took;
        leap_ = std::clamp<std::uint64_t>(took < shared_frame / 2 ? 2 * leap_ : leap_ / 2, 1, 64);
    }
    sight_.running = state().runs_at(now) || world.generation < due;
    work_ += Budget::Clock::now() - began;
}

void BoardFollower::do_upkeep(std::int64_t own_seat)
{
    const ClubTime now = club_time();
    if (!replica_ || sight_.gone || now < next_upkeep_) {
        return;
    }
    next_upkeep_ = now + beat_check.count();
    // Seats that were taken one after another get turns that lie far apart.
    const std::int64_t turn = own_seat * 37 % upkeep_turns;
    if (state().holds_lease_at(now)) {
        keep_run_going(now, turn);
    }
    const std::int64_t entries = state().number - snapshot_;
    if (entries >= snapshot_entries + turn ||
        (entries > 0 && work_ > snapshot_work + std::chrono::milliseconds(turn))) {
        store_.add_snapshot(state());
    }
    next_upkeep_ = 0;
}

/// A player who keeps up renews the lease early. If none does, one who lags slows the run down.
void BoardFollower::keep_run_going(ClubTime now, std::int64_t turn)
{
    using enum LogEntry::Kind;
    const World& world = sight_.moment.world;
    const auto post = [&](LogEntry::Kind kind, std::string detail = {}) {
        store_.post_upkeep({kind, world.generation, std::move(detail)}, sight_.number);
    };
    const ClubTime left = state().run->expires - now;
    const bool lags = world.generation < state().generation_at(now - 1000);
    if (!fits_in_club(world)) {
        post(stop);
        check_fits_in_club(world);
    } else if (world.generation == state().run->last) {
        // Without an entry here, the board would fall back to the one before when the lease ends.
        post(beat);
    } else if (sight_.running && lags && left < left_at_slowing) {
        post(speed, state().speed.slower().text());
    } else if (sight_.running && !lags && left < left_at_beat - 5 * turn) {
        post(world.is_extinct() ? stop : beat);
    }
}

std::optional<std::chrono::milliseconds> BoardFollower::next_turn() const
{
    using std::chrono::milliseconds;
    if (!sight_.running || !state().run) {
        return std::nullopt;
    }
    const ClubTime now = club_time();
    const World& world = sight_.moment.world;
    if (world.generation < state().generation_at(now - shared_frame.count())) {
        return fits_in_club(world) ? milliseconds(0) : beat_check;
    }
    const double tick_time = 1000 / state().speed.per_second();
    const double into_tick = std::fmod(static_cast<double>(now - state().run->since), tick_time);
    const milliseconds to_next_tick(static_cast<ClubTime>(tick_time - into_tick) + 1);
    return tick_time < static_cast<double>(shared_frame.count())
               ? shared_frame
               : std::min(to_next_tick, beat_check);
}

void BoardFollower::set_speed(const Speed& speed)
{
    store_.post({LogEntry::Kind::speed, sight_.moment.world.generation, shared_speed(speed).text()},
                {sight_.number});
}

void BoardFollower::pause_if_alone()
{
    if (replica_ && state().holds_lease_at(club_time())) {
        store_.post_if_alone({LogEntry::Kind::stop, sight_.moment.world.generation}, sight_.number);
    }
}

} // namespace life
