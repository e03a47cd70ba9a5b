#include "life/tui/ticker.hpp"

#include <cmath>
#include <utility>

namespace life {

namespace {

using namespace std::chrono_literals;

/// How many steps of Pace::step ticks the worker makes at once, at any speed but `max`.
Count ticks_in_step(const Speed& speed)
{
    constexpr unsigned steps_a_second = 64;
    return Count{1} << ((speed.whole() - 1) / steps_a_second).bit_width();
}

Budget::Clock::duration step_time(const Speed& speed)
{
    if (speed.is_max()) {
        return FullSpeed::shortest_frame;
    }
    const double seconds = ticks_in_step(speed).to_double() / speed.per_second();
    // A speed past the range of a double gives NaN.
    return std::chrono::duration_cast<Budget::Clock::duration>(
        std::chrono::duration<double>(std::isfinite(seconds) ? seconds : 1.0));
}

} // namespace

std::optional<std::chrono::milliseconds> Ticker::tend(ChangeContext& context)
{
    const GameState& game = context.game();
    if (const EraPtr& era = game.moment().era; std::exchange(era_, era).lock() != era) {
        full_speed_ = {};
    }
    if (worker_.done()) {
        take_in_step(context);
    }
    if (!game.running() || board_ != context.board()) {
        full_speed_ = {};
        started_ = {};
        first_generation_.reset();
    }
    if (worker_.busy()) {
        return std::nullopt;
    }
    board_ = context.board();
    // A shared board's ticks come from the club's thread.
    if (!game.running() || context.is_shared()) {
        return std::nullopt;
    }
    // The speed is read afresh, so that a slow one does not hold up a change to a faster.
    const Speed speed = context.pace().rate();
    const auto now = Budget::Clock::now();
    const auto due = started_ + step_time(speed);
    if (const auto wait = due - now; wait > 0s) {
        return std::chrono::ceil<std::chrono::milliseconds>(wait);
    }
    started_ = now - due < step_time(speed) ? due : now;
    start_step(speed, context.step_size());
    return std::nullopt;
}

void Ticker::interrupt()
{
    if (worker_.busy()) {
        worker_.cancel();
        board_->discard_plan();
    }
}

void Ticker::take_in_step(ChangeContext& context)
{
    const auto took = worker_.elapsed();
    try {
        worker_.finish();
    } catch (const std::bad_alloc&) {
        board_->apply(change::Stop{});
        throw;
    }
    std::optional<RunResult> result = std::exchange(result_, std::nullopt);
    if (worker_.cancelled() || !result) {
        return;
    }
    if (context.pace().rate().is_max()) {
        full_speed_.count_frame(took, result->reached.engine_time);
    } else {
        full_speed_ = {};
    }
    // HashLife has nothing to show for part of a step, so it must be given longer.
    const bool moved = result->reached.moment.world.generation != context.world().generation;
    patience_ = moved ? std::max(100ms, patience_ / 2)
                      : std::min<std::chrono::milliseconds>(2 * patience_, 10s);
    context.adopt(std::move(*result));
}

void Ticker::start_step(const Speed& speed, const Count& step_size)
{
    const Count& now = board_->game().world().generation;
    first_generation_ = first_generation_.value_or(now);
    const Count steps = speed.is_max() ? full_speed_.steps_in_frame() : ticks_in_step(speed);
    const Count length = steps * step_size;
    // HashLife can reuse its results only if each step ends on a multiple of its length.
    const Count ticks = length - (now - *first_generation_ % step_size) % length;
    // The engine plans for the length of the run. Full speed has no end, so it is told of some
    // seconds' worth of ticks, and never of so few that it would take the run for a short one.
    const Count ahead = speed.is_max() ? std::max<Count>(128 * length, 8192) : ticks;
    const auto patience = std::max<Budget::Clock::duration>(patience_, full_speed_.longest_frame());
    worker_.start([this, step = board_->plan(ticks, ahead), patience](const Budget& budget) {
        result_ = step(budget.within(patience));
    });
}

} // namespace life
