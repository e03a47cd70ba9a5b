#include "life/tui/ticker.hpp"

namespace life {

using namespace std::chrono_literals;

std::optional<std::chrono::milliseconds> Ticker::tend()
{
    if (!game_.running()) {
        interrupt();
        effort_ = 0;
    }
    if (!settle(0ms) || !game_.running()) {
        return std::nullopt;
    }
    if (const auto wait = due_ - Budget::Clock::now(); wait > 0s) {
        return std::chrono::ceil<std::chrono::milliseconds>(wait);
    }
    start_step();
    return std::nullopt;
}

bool Ticker::settle(std::chrono::milliseconds patience)
{
    if (!worker_.busy() || !worker_.done(patience)) {
        return !worker_.busy();
    }
    const auto took = worker_.elapsed();
    worker_.finish();
    constexpr unsigned most_effort = 40 * steps_per_doubling;
    if (took < 12ms) {
        effort_ = std::min(effort_ + 1, most_effort);
    } else if (took > 80ms) {
        effort_ -= std::min(effort_, steps_per_doubling);
    }
    effort_ = game_.desk().settings.rate().is_zero() ? effort_ : 0;
    // HashLife has nothing to show for part of a step, so it must be given longer.
    const bool moved = outcome_->stride.moment.world.generation != game_.world().generation;
    patience_ = moved ? std::max(100ms, patience_ / 2)
                      : std::min<std::chrono::milliseconds>(2 * patience_, 10s);
    // A game that was paused meanwhile stays on the board that the player saw.
    if (game_.running()) {
        game_.adopt(std::move(*outcome_));
    }
    outcome_.reset();
    return true;
}

void Ticker::start_step()
{
    constexpr unsigned steps_a_second = 64;
    const Count rate = game_.desk().settings.rate();
    const Count ticks = Count{1} << (rate.is_zero() ? effort_ / steps_per_doubling
                                                    : ((rate - 1) / steps_a_second).bit_width());
    // Full speed has a shortest step too, or frames that nobody sees would take all the time.
    const double seconds = rate.is_zero() ? 0.008 : ticks.to_double() / rate.to_double();
    const auto interval = std::chrono::duration_cast<Budget::Clock::duration>(
        std::chrono::duration<double>(std::min(seconds, 1.0)));
    const auto now = Budget::Clock::now();
    due_ = (now - due_ < interval ? due_ : now) + interval;
    worker_.start([this, step = game_.plan(ticks), patience = patience_](const Budget& budget) {
        outcome_ = step(budget.within(patience));
    });
}

} // namespace life
