#pragma once

#include "life/core/budget.hpp"
#include "life/core/count.hpp"

namespace life {

/// Chooses how far a game goes in each frame at `speed max`.
///
/// Showing a board costs the same however far it has come, so frames lengthen until the engine has
/// most of their time. They start at one step, so that the records see how a game begins.
class FullSpeed {
public:
    using Duration = Budget::Clock::duration;

    /// Frames that came faster than this could not be seen.
    static constexpr std::chrono::milliseconds shortest_frame{8};

    /// A power of two, which suits HashLife.
    Count steps_in_frame() const { return Count{1} << doublings_; }
    /// A frame that takes longer than this is halved.
    Duration longest_frame() const;

    void count_frame(Duration whole, Duration engine_time);

private:
    unsigned doublings_ = 0;
    Duration since_doubling_{};
    /// A frame's time outside the engine. It is the smaller of the last two frames' values, since
    /// one of them may have stopped to look for an ending.
    Duration overhead_{};
    Duration latest_overhead_{};
};

} // namespace life
