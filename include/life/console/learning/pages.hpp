#pragma once

#include "life/console/reply.hpp"
#include "life/game/lessons/attempt.hpp"
#include "life/game/lessons/solved.hpp"

namespace life {

List exercise_list(ExerciseKind kind, const SolvedExercises& solved, const DisplayStyle& look);

/// With a board, the whole step. Without, only what has just changed, unless that is the step.
Page attempt_page(const Attempt& attempt, const World* board, const DisplayStyle& look);
/// The board as the step drew it, unless cells have left its picture or JSON is wanted.
std::optional<Page> stepped_page(const Attempt& attempt, const World& board,
                                 const DisplayStyle& look);
/// The board after an edit, and how that stands with the limits. It has no JSON.
Page edited_page(const Attempt& attempt, const World& board, const DisplayStyle& look);

} // namespace life
