#pragma once

#include "life/console/display/display_style.hpp"
#include "life/console/scene.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// Draws a duel: the board, beside it what the flip at the cursor would make of it, and text below.
class DuelPane {
public:
    /// Gives the view the left half of its room above the text, and fits the board to that.
    void lay_out(const std::optional<Duel>& duel, View& view);
    void draw(Frame& frame, const Scene& scene, const DisplayStyle& look);
    /// How soon to draw again, while the computer's flip is on show.
    std::optional<std::chrono::milliseconds> next_change() const;

private:
    Box text_;
    int moves_seen_ = 0;
    /// Until then it shows the computer's flip on the board as that was before the tick.
    std::optional<Budget::Clock::time_point> replay_until_;
};

} // namespace life
