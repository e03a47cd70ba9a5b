#pragma once

#include "life/console/reply.hpp"
#include "life/game/lessons/attempt.hpp"
#include "life/game/lessons/solved.hpp"

namespace life {

List exercise_list(ExerciseKind kind, const SolvedExercises& solved, const DisplayStyle& look);

/// With a board, or when a new step has begun, it shows the whole step. Otherwise it shows only the
/// feedback and what to do next.
Page attempt_page(const Attempt& attempt, const World* board, const DisplayStyle& look);
/// The board within the step's picture. Nothing if cells have left that area, or if JSON is wanted.
std::optional<Page> stepped_page(const Attempt& attempt, const World& board,
                                 const DisplayStyle& look);
/// The board after an edit, and whether it keeps to the step's limits. It has no JSON.
Page edited_page(const Attempt& attempt, const World& board, const DisplayStyle& look);

} // namespace life
