#pragma once

#include "life/engine/engine.hpp"
#include "life/game/lessons/exercise.hpp"

namespace life {

struct Verdict {
    bool solved = false;
    /// Why it is not solved, as a sentence.
    std::string reason;
    std::uint64_t score = 0;
    /// How many ticks a player needs to watch to see the outcome.
    std::uint64_t ticks_to_show = 0;
};

/// Says which of the step's limits the board breaks, as the player last edited it, or "". Quick.
std::string broken_limit(const ExerciseStep& step, const World& edited);

/// Runs a copy of that board against the step's goals. Throws Cancelled if the budget runs out,
/// and Error if the copy outgrows the memory limit.
Verdict judge_step(const ExerciseStep& step, const World& edited, const EngineOptions& options,
                   const Budget& budget = {});

} // namespace life
