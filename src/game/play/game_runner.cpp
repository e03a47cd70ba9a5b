#include "life/game/play/game_runner.hpp"

#include "life/core/work_scope.hpp"
#include "life/engine/progress.hpp"
#include "life/game/play/tick_survey.hpp"
#include "life/system/memory_limit.hpp"

#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;

/// Going back replays about this much work, and more for older generations.
constexpr auto work_between_checkpoints = 30ms;

/// Up to an eighth of a jump. It ends at a multiple of a power of two, which suits HashLife.
Count next_leap(const Count& generation, const Count& whole_jump)
{
    const Count length = Count{1} << (std::max(whole_jump.bit_width(), 4U) - 4);
    return length - generation % length;
}

} // namespace

GameRunner::GameRunner(const EngineOptions& options, std::size_t checkpoint_budget)
    : options_(options), checkpoints_(checkpoint_budget)
{
}

std::size_t GameRunner::largest_board() const
{
    return std::min<std::size_t>(options_.memory_limit / 100, 8 << 20);
}

Advance GameRunner::advance(Moment from, const Count& ticks, const Count& likely_end, Detail detail,
                            const Budget& budget, const Watcher& watcher)
{
    const std::lock_guard turn(in_use_);
    const auto time_before = engine_time_;
    Advance reached{std::move(from)};
    Moment& moment = reached.moment;
    const Count first = moment.world.generation;
    if (std::exchange(moment.records_diverge, false)) {
        moment.records.cut_after(moment.world.generation);
    }
    try {
        const WorkScope scope(budget.control, WorkScope::long_grace);
        advance_in_leaps(moment, ticks, likely_end, detail, budget, watcher);
    } catch (const Cancelled&) {
        // The moment is at the engine's last snapshot.
    } catch (const Error& error) {
        reached.failure = error;
    } catch (const std::bad_alloc& fault) {
        reached.failure = out_of_memory_error(fault);
        reached.short_of_memory = true;
    }
    reached.engine = engine_ ? engine_->name() : "";
    reached.engine_time = engine_time_ - time_before;
    if (moment.world.generation != first && !has_room_to_keep()) {
        // Showing the board takes memory too.
        drop_engine();
        checkpoints_.clear();
    }
    return reached;
}

void GameRunner::advance_in_leaps(Moment& moment, const Count& ticks, const Count& likely_end,
                                  Detail detail, const Budget& budget, const Watcher& watcher)
{
    World& world = moment.world;
    const Count last = world.generation + ticks;
    TickAllowance allowance(detail == Detail::frame ? 300'000 : 10'000'000);
    if (detail == Detail::jump) {
        pass_surveyed_ticks(moment, survey_ticks(world, ticks, allowance, options_, budget),
                            budget.silent());
    }
    for (bool whole = true; whole && world.generation < last;) {
        const Count remaining = last - world.generation;
        const bool every_tick = allowance.pay(world.cells.live().population(), remaining);
        // Single ticks do not show how fast an engine could leap, so it is told of no long run.
        likely_end_ = every_tick ? Count{} : likely_end;
        const Count sampled = detail == Detail::frame ? ticks : next_leap(world.generation, ticks);
        const Count size = every_tick ? 1 : std::min(remaining, sampled);
        const auto before = detail == Detail::frame ? std::optional(world) : std::nullopt;
        whole = leap(moment.era, world, size,
                     stage_of_run(budget, ticks, remaining, remaining - size), watcher);
        // A running game ends on the very tick that empties it.
        if (before && world.is_extinct()) {
            world = first_extinct(moment.era, *before, world, budget);
            whole = false;
        }
        moment.records.observe(world, largest_board());
    }
}

void GameRunner::pass_surveyed_ticks(Moment& moment, std::span<const Count> populations,
                                     const Budget& budget)
{
    if (populations.empty()) {
        return;
    }
    // The records are right only after the whole run, so work on a copy in case it is cancelled.
    Moment next = moment;
    const Count last = next.world.generation + populations.size();
    likely_end_ = last;
    const auto board_at = [&](const Count& generation) {
        if (!leap(next.era, next.world, generation - next.world.generation, budget)) {
            throw Cancelled();
        }
        return next.world;
    };
    next.records.observe_run(next.world.generation + 1, populations, board_at, largest_board());
    board_at(last);
    moment = std::move(next);
}

bool GameRunner::free_engine()
{
    const std::lock_guard turn(in_use_);
    const bool held_any = engine_ || checkpoints_.bytes() > 0;
    drop_engine();
    checkpoints_.clear();
    return held_any;
}

void GameRunner::drop_engine()
{
    free_later_if_cancelled(engine_);
    engine_.reset();
    loaded_.reset();
}

World GameRunner::replay(const EraPtr& era, const Count& generation, const Budget& budget)
{
    const std::lock_guard turn(in_use_);
    World world = checkpoints_.nearest(era, generation);
    likely_end_ = generation;
    if (world.generation < generation && !leap(era, world, generation - world.generation, budget)) {
        throw Cancelled();
    }
    return world;
}

bool GameRunner::leap(const EraPtr& era, World& world, const Count& ticks, const Budget& budget,
                      const Watcher& watcher)
{
    const Count goal = world.generation + ticks;
    for (bool is_retry = false;; is_retry = true) {
        const Count from = world.generation;
        const bool held_any = engine_ || checkpoints_.bytes() > 0;
        try {
            return from == goal
                       ? !budget.spent()
                       : leap_on_engine(era, world, goal - from, budget, watcher, is_retry);
        } catch (const Cancelled&) {
            drop_engine();
            throw;
        } catch (const std::bad_alloc&) {
            // A new engine starts with empty caches, so it may fit where this one did not.
            drop_engine();
            checkpoints_.clear();
            release_free_memory();
            if (!held_any && world.generation == from) {
                throw;
            }
        }
    }
}

bool GameRunner::leap_on_engine(const EraPtr& era, World& world, const Count& ticks,
                                const Budget& budget, const Watcher& watcher, bool must_move)
{
    if (!engine_) {
        engine_ = make_engine(options_);
    }
    if (loaded_.lock() != era || engine_->generation() != world.generation) {
        loaded_.reset();
        engine_->load(world);
        loaded_ = era;
    }
    engine_->expect_run_to(likely_end_);
    const Count goal = world.generation + ticks;
    Budget::Clock::duration slice = 2 * work_between_checkpoints;
    do {
        const auto began = Budget::Clock::now();
        const Count remaining = goal - engine_->generation();
        Budget stage = stage_of_run(budget, ticks, remaining, 0);
        if (must_move) {
            stage.deadline.reset();
        }
        try {
            // Tiles lose nothing by pausing for a checkpoint. HashLife would lose its long strides,
            // so it pauses seldom, and only for a watcher.
            const Budget long_stage =
                watcher ? stage.within(std::max<Budget::Clock::duration>(slice, 4s)) : stage;
            engine_->advance(remaining,
                             engine_->type().remembers ? long_stage : stage.within(slice));
        } catch (const Error&) {
            world = engine_->snapshot();
            throw;
        }
        const auto paused = Budget::Clock::now();
        engine_time_ += paused - began;
        if (engine_->generation() != world.generation) {
            world = engine_->snapshot();
            must_move = false;
            leave_checkpoint(era, world);
            if (watcher) {
                watcher(world);
            }
        } else {
            slice *= 2;
        }
        slice = std::max(slice, 10 * (Budget::Clock::now() - paused));
    } while (world.generation < goal && !(must_move ? budget.cancelled() : budget.spent()));
    return !budget.spent();
}

void GameRunner::leave_checkpoint(const EraPtr& era, const World& world)
{
    if (engine_time_ - checkpoint_time_ >= work_between_checkpoints) {
        checkpoints_.add(era, world);
        checkpoint_time_ = engine_time_;
    }
}

/// Bisects between a world that lives and a later one that is extinct.
World GameRunner::first_extinct(const EraPtr& era, World living, World extinct,
                                const Budget& budget)
{
    while (extinct.generation - living.generation > 1 && !budget.cancelled()) {
        World middle = living;
        leap(era, middle, (extinct.generation - living.generation) >> 1, {budget.control});
        (middle.is_extinct() ? extinct : living) = middle;
    }
    return extinct;
}

} // namespace life
