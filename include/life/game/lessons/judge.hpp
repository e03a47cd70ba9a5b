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

/// The same for a daily challenge, which any medal solves. The board must break no limit.
Verdict judge_challenge(const Exercise& daily, const World& edited, const EngineOptions& options,
                        const Budget& budget = {});

/// The board as a lesson's step begins, for a player who has done each earlier step as its author
/// did. Nothing if the author gave no solution for one that it depends on.
std::optional<World> board_at_step(const Exercise& lesson, std::size_t index,
                                   const EngineOptions& options, const Budget& budget = {});

/// For each step that its author's solution does not solve, a sentence that says why.
std::vector<std::string> failed_solutions(const Exercise& exercise, const EngineOptions& options,
                                          const Budget& budget = {});

} // namespace life
