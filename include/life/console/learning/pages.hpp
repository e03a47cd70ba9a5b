#pragma once

#include "life/console/learning/wording.hpp"
#include "life/console/reply.hpp"

namespace life {

List exercise_list(ExerciseKind kind, const Curriculum& curriculum, const Progress& progress,
                   const DisplayStyle& look);

/// An area with numbers along its edges, since in the line console the player has to type each
/// cell's name. `draw` gives the two columns of a cell.
std::vector<Line> numbered_picture(const Rect& picture,
                                   const std::function<std::string(Point)>& draw,
                                   const DisplayStyle& look);
void add_passages(Page& page, std::span<const Passage> passages, const DisplayStyle& look);

/// With a board, or when a new step has begun, it shows the whole step. Otherwise it shows only the
/// feedback and what to do next.
Page attempt_page(const Attempt& attempt, const World* board, const DisplayStyle& look);
/// The board within the step's picture. Nothing if cells have left that area, or if JSON is wanted.
std::optional<Page> stepped_page(const Attempt& attempt, const World& board,
                                 const DisplayStyle& look);
/// The board after an edit, and whether it keeps to the step's limits. It has no JSON.
Page edited_page(const Attempt& attempt, const World& board, const DisplayStyle& look);

} // namespace life
