#pragma once

#include "life/engine/engine.hpp"
#include "life/game/club/board_log.hpp"

#include <deque>

namespace life {

/// One player's copy of a shared board. A call throws Cancelled if its budget runs out, and one
/// that throws leaves the state unchanged.
class Replica {
public:
    Replica(const EngineOptions& options, BoardState first)
        : options_(options), state_(std::move(first))
    {
        // A step that was quick on one engine may take ages on another.
        options_.name = automatic_engine;
    }

    const BoardState& state() const { return state_; }
    /// Returns the area that the entry edited, if any.
    Pattern apply(const LogEntry& entry, const Budget& budget);
    /// `generation` must not lie before the state's.
    World world_at(const Count& generation, const Budget& budget);

private:
    EngineOptions options_;
    BoardState state_;
    /// The latest worlds that were computed, in order. An entry often lies a few ticks back.
    std::deque<World> recent_;
    /// It holds the last of those, if there are any.
    std::unique_ptr<Engine> engine_;
};

} // namespace life
