#pragma once

#include "life/core/count.hpp"

#include <chrono>

namespace life {

/// How fast a game runs: so many ticks in so many seconds.
struct Speed {
    static constexpr std::uint64_t slow = 2, normal = 10, fast = 60;
    /// The longest that a tick may take, in seconds.
    static constexpr std::uint64_t longest_tick = 60;

    Speed(std::uint64_t each_second) : ticks(each_second) {}
    Speed(Count count, std::uint64_t in_seconds = 1) : ticks(std::move(count)), seconds(in_seconds)
    {
    }

    /// Reads "10", "2^20", "0.5" and "1/4". Gives nothing for 0, or for what is too slow.
    static std::optional<Speed> parse(std::string_view text);
    /// As parse() takes it.
    std::string text() const;

    bool is_max() const { return ticks.is_zero(); }
    double per_second() const { return ticks.to_double() / static_cast<double>(seconds); }
    /// From one tick to the next; 0 at full speed.
    std::chrono::milliseconds tick_time() const;
    /// Ticks a second, rounded up.
    Count whole() const { return (ticks + (seconds - 1)) / seconds; }

    // These go to the next power of two, so that each step of a fast game is one too. That suits
    // HashLife.
    Speed faster() const;
    Speed slower() const;

    friend bool operator==(const Speed&, const Speed&) = default;

    /// 0 is as fast as the engine goes.
    Count ticks;
    std::uint64_t seconds = 1;
};

} // namespace life
