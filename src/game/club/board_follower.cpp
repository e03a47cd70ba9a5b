#include "life/game/club/board_follower.hpp"

#include <cmath>

namespace life {
namespace {

constexpr std::chrono::milliseconds shared_frame{33};
/// How often the players of a running board look whether a beat is due.
constexpr std::chrono::milliseconds beat_check{500};

} // namespace

BoardFollower::BoardFollower(Club& club, std::int64_t board, const EngineOptions& options)
    : store_(club, board), options_(options), sight_{board}
{
}

Pattern BoardFollower::read_log(std::int64_t own_seat, const Budget& budget)
{
    Pattern touched;
    for (bool more = true; more;) {
        LogNews news = store_.read_after(replica_ ? state().number : 0);
        if ((sight_.gone = news.gone)) {
            sight_.running = false;
            break;
        }
        const auto began = Budget::Clock::now();
        if (news.restart) {
            replica_.emplace(options_, std::move(*news.restart));
        }
        for (const LogEntry& entry : news.entries) {
            budget.check();
            const Pattern area = replica_->apply(entry, budget);
            touched = entry.seat == own_seat ? touched : touched | area;
        }
        work_ = std::exchange(snapshot_, news.snapshot) == news.snapshot
                    ? work_ + (Budget::Clock::now() - began)
                    : Budget::Clock::duration{};
        sight_.locked = news.locked;
        more = state().number != news.latest;
        show_state();
    }
    return touched;
}

/// The generation that is shown stays if it still follows from the state.
void BoardFollower::show_state()
{
    const Count& shown = sight_.moment.world.generation;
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
    const auto began = Budget::Clock::now();
    const ClubTime now = club_time();
    const Count due = state().generation_at(now);
    const Count leap = state().speed.whole() / 4 + 1;
    const bool running = state().runs_at(now);
    // If a tick fails, this player's board is left paused.
    sight_.running = false;
    World& world = sight_.moment.world;
    while (world.generation < due && !(running && Budget::Clock::now() > began + shared_frame)) {
        world = replica_->world_at(running ? std::min(due, world.generation + leap) : due, budget);
    }
    sight_.running = running;
    work_ += Budget::Clock::now() - began;
}

void BoardFollower::do_upkeep(std::int64_t own_seat)
{
    const ClubTime now = club_time();
    if (!replica_ || sight_.gone || now < next_upkeep_) {
        return;
    }
    next_upkeep_ = now + beat_check.count();
    const std::int64_t stagger = own_seat * 37 % 100;
    if (sight_.running) {
        keep_run_going(now, 5 * stagger);
    }
    const std::int64_t entries = state().number - snapshot_;
    if (entries >= 200 + stagger ||
        (entries > 0 && work_ > std::chrono::milliseconds(200 + 2 * stagger))) {
        store_.add_snapshot(state());
    }
    next_upkeep_ = 0;
}

/// A player who keeps up renews the lease early. If none does, one who lags slows the run down.
void BoardFollower::keep_run_going(ClubTime now, ClubTime stagger)
{
    using enum LogEntry::Kind;
    const World& world = sight_.moment.world;
    const bool lags = world.generation < state().generation_at(now - 1000);
    if (!state().runs_at(now) || state().run->expires - now > (lags ? 1000 : 2200 - stagger)) {
        return;
    }
    const bool ends = world.is_extinct() || !fits_in_club(world);
    store_.post_upkeep(ends   ? LogEntry{stop, world.generation}
                       : lags ? LogEntry{speed, world.generation, state().speed.slower().text()}
                              : LogEntry{beat, world.generation},
                       sight_.number);
    check_fits_in_club(world);
}

std::optional<std::chrono::milliseconds> BoardFollower::next_turn() const
{
    using std::chrono::milliseconds;
    if (!sight_.running || !state().run) {
        return std::nullopt;
    }
    const ClubTime now = club_time();
    const double tick_time = 1000 / state().speed.per_second();
    if (sight_.moment.world.generation < state().generation_at(now - shared_frame.count())) {
        return milliseconds(0);
    }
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
    if (sight_.running) {
        store_.post_if_alone({LogEntry::Kind::stop, sight_.moment.world.generation}, sight_.number);
    }
}

} // namespace life
