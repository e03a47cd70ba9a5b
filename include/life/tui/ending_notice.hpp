#pragma once

#include "life/console/replies/ending.hpp"
#include "life/game/play/game_state.hpp"
#include "life/tui/worker.hpp"

namespace life {

/// The line that says what a running game has come to. The objects are named on another thread,
/// once for each ending, so the game plays on meanwhile.
class EndingNotice {
public:
    EndingNotice(const EngineOptions& options, std::function<void()> on_named)
        : options_(options), worker_(std::move(on_named))
    {
    }

    /// Empty while there is nothing to say yet. `on_named` tells when to ask again.
    std::string text(const GameState& game, int room);

private:
    EngineOptions options_;
    /// These two identify the ending that the worker was last given.
    std::weak_ptr<const Era> era_;
    Count generation_;
    Remains remains_;
    Worker worker_;
};

} // namespace life
