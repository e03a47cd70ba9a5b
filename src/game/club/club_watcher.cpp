#include "life/game/club/club_watcher.hpp"

#include "life/core/work_scope.hpp"
#include "life/system/thread_pool.hpp"

namespace life {
namespace {

/// Cursors are told and read no more often than this, since every player reads every other's.
constexpr std::chrono::milliseconds news_interval{100};
constexpr std::size_t most_events = 2000;

bool looks_alike(const BoardSight& a, const BoardSight& b)
{
    const auto features = [](const BoardSight& sight) {
        return std::tie(sight.board, sight.moment.era, sight.moment.world.generation, sight.speed,
                        sight.running, sight.locked, sight.gone);
    };
    return features(a) == features(b);
}

} // namespace

ClubWatcher::ClubWatcher(std::shared_ptr<Club> club, const EngineOptions& options,
                         std::function<void()> on_change)
    : club_(std::move(club)), options_(options), on_change_(std::move(on_change)),
      thread_(thread_without_signals([this] { run(); }))
{
}

ClubWatcher::~ClubWatcher()
{
    wish([&](Wishes& wishes) { wishes.closing = control_.cancelled = true; });
    thread_.join();
}

std::shared_ptr<const ClubNews> ClubWatcher::news() const
{
    const std::lock_guard lock(mutex_);
    return news_;
}

std::optional<BoardSight> ClubWatcher::sight_of(std::int64_t board) const
{
    const std::lock_guard lock(mutex_);
    const bool known = sight_.board == board && (sight_.moment.era || sight_.gone);
    return known ? std::optional(sight_) : std::nullopt;
}

std::deque<LogEvent> ClubWatcher::take_events()
{
    const std::lock_guard lock(mutex_);
    return std::exchange(events_, {});
}

std::optional<std::string> ClubWatcher::take_fault()
{
    const std::lock_guard lock(mutex_);
    return std::exchange(fault_is_new_, false) ? std::optional(latest_fault_) : std::nullopt;
}

void ClubWatcher::wish(const std::function<void(Wishes&)>& change)
{
    const std::lock_guard lock(mutex_);
    const Wishes before = wishes_;
    change(wishes_);
    if (wishes_ != before) {
        club_->clerk().wake();
    }
}

bool ClubWatcher::follow(std::int64_t board)
{
    bool is_another = false;
    wish([&](Wishes& wishes) {
        is_another = wishes.board != board;
        if (is_another) {
            wishes = {.board = board, .request = wishes.request};
            sight_ = {};
            events_.clear();
            control_.cancelled = true;
        }
    });
    return is_another;
}

void ClubWatcher::show_place(const std::optional<Whereabouts>& place)
{
    wish([&](Wishes& wishes) { wishes.place = place; });
}

void ClubWatcher::set_speed(const Speed& speed)
{
    wish([&](Wishes& wishes) { wishes.speed = speed; });
}

void ClubWatcher::catch_up(const Budget& budget)
{
    std::uint64_t request = 0;
    wish([&](Wishes& wishes) { request = ++wishes.request; });
    std::unique_lock lock(mutex_);
    while (!served_changed_.wait_for(lock, std::chrono::milliseconds(20),
                                     [&] { return served_ >= request; })) {
        budget.check();
    }
    if (!read_fault_.empty()) {
        fault_is_new_ = fault_is_new_ && latest_fault_ != read_fault_;
        throw Error(read_fault_);
    }
}

void ClubWatcher::run()
{
    const auto listen = [&](Timeout timeout) {
        const Clerk::Rung rung = club_->clerk().listen(timeout);
        unread_ = {unread_.log || rung.log, unread_.news || rung.news};
    };
    for (;;) {
        std::unique_lock lock(mutex_);
        const Wishes wishes = wishes_;
        wishes_.speed.reset();
        const Wishes taken = wishes_;
        control_.cancelled = false;
        lock.unlock();
        if (wishes.closing) {
            break;
        }
        // Whatever was written before these wishes were made has rung its bell by now.
        listen(std::chrono::milliseconds(0));
        const Timeout timeout = take_turn(wishes);
        lock.lock();
        const bool wishes_changed = wishes_ != taken;
        lock.unlock();
        listen(wishes_changed ? std::chrono::milliseconds(0) : timeout);
    }
    attempt([&] { change_board(0); });
}

ClubWatcher::Timeout ClubWatcher::take_turn(const Wishes& wishes)
{
    // Only this thread writes served_.
    const bool asked = wishes.request != served_;
    const bool moves = wishes.board != (follower_ ? follower_->sight().board : 0);
    const auto now = Budget::Clock::now();
    if (moves) {
        attempt([&] { change_board(wishes.board); });
    }
    if (moves || (wishes.place != reported_place_ && now >= next_report_)) {
        reported_place_ = wishes.place;
        next_report_ = now + news_interval;
        attempt([&] { report_place(*club_, wishes.board, wishes.place); });
    }
    std::string fault;
    if (follower_) {
        if (wishes.speed) {
            unread_.log = true;
            attempt([&] { follower_->set_speed(*wishes.speed); });
        }
        fault = attempt([&] { read_log(); });
        attempt([&] { follower_->tick({&control_}); });
    }
    // A board can be running with nobody at it if its last player was killed a moment ago.
    if (moves && follower_ && follower_->sight().running) {
        unread_.log = true;
        attempt([&] {
            follower_->pause_if_alone();
            read_log();
            follower_->tick({&control_});
        });
    }
    const bool reads_news = (unread_.news || moves) && (asked || moves || now >= next_news_);
    if (reads_news) {
        const std::string news_fault = attempt([&] { read_news(wishes.board); });
        fault = fault.empty() ? news_fault : fault;
    }
    publish(wishes.request, fault);
    if (follower_) {
        attempt([&] { follower_->do_upkeep(club_->seat().id); });
    }
    const Timeout for_board = follower_ ? follower_->next_turn() : std::nullopt;
    const bool waits = wishes.place != reported_place_ || (unread_.news && !reads_news);
    return waits ? std::min(for_board.value_or(news_interval), news_interval / 2) : for_board;
}

void ClubWatcher::change_board(std::int64_t board)
{
    auto left = std::exchange(follower_, std::nullopt);
    if (board != 0) {
        follower_.emplace(*club_, board, options_);
    }
    unread_.log = true;
    if (left) {
        left->pause_if_alone();
    }
}

void ClubWatcher::read_log()
{
    if (unread_.log) {
        follower_->read_log({&control_});
        unread_.log = false;
    }
}

void ClubWatcher::read_news(std::int64_t board)
{
    next_news_ = Budget::Clock::now() + news_interval;
    auto news = std::make_shared<const ClubNews>(ClubNews{
        club_->seat(), list_members(*club_, board), list_boards(*club_), list_duels(*club_)});
    unread_.news = false;
    const std::lock_guard lock(mutex_);
    if (!news_ || *news_ != *news) {
        news_ = std::move(news);
        changed_ = true;
    }
}

void ClubWatcher::publish(std::uint64_t request, std::string read_fault)
{
    std::unique_lock lock(mutex_);
    if (follower_ && follower_->sight().board == wishes_.board) {
        changed_ = changed_ || !looks_alike(sight_, follower_->sight());
        sight_ = follower_->sight();
        std::ranges::move(follower_->take_events(), std::back_inserter(events_));
        while (events_.size() > most_events) {
            events_.pop_front();
        }
    }
    if (std::exchange(served_, request) != request) {
        read_fault_ = std::move(read_fault);
    }
    const bool changed = std::exchange(changed_, false);
    lock.unlock();
    served_changed_.notify_all();
    if (changed) {
        on_change_();
    }
}

/// Returns the fault that ended the work, or "".
std::string ClubWatcher::attempt(const std::function<void()>& work)
{
    std::string fault;
    try {
        const WorkScope scope(&control_);
        work();
        return "";
    } catch (const Cancelled& cancelled) {
        return cancelled.what();
    } catch (const std::bad_alloc& refusal) {
        fault = out_of_memory_error(refusal).what();
    } catch (const std::exception& error) {
        fault = error.what();
    }
    std::unique_lock lock(mutex_);
    if (std::exchange(latest_fault_, fault) != fault) {
        fault_is_new_ = true;
        lock.unlock();
        on_change_();
    }
    return fault;
}

} // namespace life
