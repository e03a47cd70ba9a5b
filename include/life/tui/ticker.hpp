#pragma once

#include "life/console/context.hpp"
#include "life/game/play/full_speed.hpp"
#include "life/tui/worker.hpp"

namespace life {

/// Keeps the current tab's game going at its speed, a step at a time on another thread.
class Ticker {
public:
    explicit Ticker(std::function<void()> on_step) : worker_(std::move(on_step)) {}

    /// Takes in a finished step, and starts the next if it is due. Returns how soon to call again,
    /// or nothing if the game is paused or `on_step` will signal. Throws Error if the game cannot
    /// go on.
    std::optional<std::chrono::milliseconds> tend(ChangeContext& context);

    /// Gives up the step under way, so that a change can have the board at once. The change then
    /// acts on the cells that the player saw.
    void interrupt();
    void cancel() { worker_.cancel(); }

    const Worker& worker() const { return worker_; }

private:
    void take_in_step(ChangeContext& context);
    void start_step(const Speed& speed, const Count& step_size);

    /// The board of the latest step. Its tab may be closed before a cancelled step has ended.
    std::shared_ptr<Board> board_;
    std::optional<RunResult> result_;
    /// When the latest step was due.
    Budget::Clock::time_point started_;
    FullSpeed full_speed_;
    /// How long a step may take before the player is shown how far it got.
    std::chrono::milliseconds patience_{100};
    /// Where the run began. Each step ends a whole number of the player's steps from it.
    std::optional<Count> first_generation_;
    /// When the era changes, full speed is built up afresh.
    std::weak_ptr<const Era> era_;
    Worker worker_;
};

} // namespace life
