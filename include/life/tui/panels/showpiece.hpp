#pragma once

#include "life/console/display/picture.hpp"
#include "life/engine/engine.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// A small world that runs only to be looked at. It is no board, and ticks on the caller's thread.
class Showpiece {
public:
    Showpiece(const World& world, std::chrono::milliseconds tick_time);

    const World& world() const { return world_; }
    void advance(std::uint64_t ticks);
    /// Makes a tick if one is due.
    void keep_time();
    std::chrono::milliseconds time_to_next_tick() const;
    /// Fills the box, with the `area` in its middle and as large as fits. It never zooms out so far
    /// that cells merge, but crops instead.
    void draw(Frame& frame, const Box& box, const Rect& area, const DisplayStyle& look);

private:
    std::unique_ptr<Engine> engine_;
    World world_;
    Painter painter_;
    std::chrono::milliseconds tick_time_;
    Budget::Clock::time_point due_ = Budget::Clock::now() + tick_time_;
};

} // namespace life
