#include "life/analysis/solving/boxes.hpp"

namespace life {

SolverEffort effort_for(Coord margin, std::uint64_t cells)
{
    return 3000 + 1500 * margin * margin + static_cast<SolverEffort>(cells);
}

std::vector<BoxToTry> boxes_to_try(const SolverTask& task)
{
    const Rect board = task.board.rule.grid.area();
    if (task.box) {
        return {{*overlap(*task.box, board), any_effort}};
    }
    const Rect bounds = *task.board.live_bounds();
    std::vector<BoxToTry> boxes;
    for (const Coord margin : {0, 1, 2, 4, 8, 16}) {
        const Rect box = *overlap(bounds.grown(margin), board);
        if (!fits_solver(box, task.ticks)) {
            break;
        }
        // The smallest answer is seldom in the tightest boxes, so a proof there would be wasted.
        if (!boxes.empty() && (box == boxes.back().box || (task.wants_smallest && margin <= 2))) {
            boxes.pop_back();
        }
        boxes.push_back({box, effort_for(margin, cells_in(box))});
    }
    boxes.back().effort = any_effort;
    return boxes;
}

} // namespace life
