#include "life/analysis/solving/task.hpp"

#include "life/analysis/settling/cell_list.hpp"
#include "life/analysis/solving/outside_cells.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/rule/names.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The end of a sentence about a rule that has no block table.
std::string why_unsolvable(const Rule& rule)
{
    if (rule.states() > 2) {
        return fmt::format("has {} states", rule.states());
    }
    if (rule.range() > 1) {
        return fmt::format("has range {}", rule.range());
    }
    return rule.background() == Background::dead ? "is a Larger than Life rule" : "has B0";
}

void check_solvable_rule(const World& board)
{
    if (const Rule rule = plain_rule(board.rule); rule.block_table() == nullptr) {
        const std::string title(rule_title(rule));
        throw Error(fmt::format(
            "the solver takes two-state Life-like rules without B0, but {} {}",
            title.empty() || title == rule.name() ? rule.name() : title + " (" + rule.name() + ")",
            why_unsolvable(rule)));
    }
    if (board.mutation.on()) {
        throw Error("the solver cannot follow the ages of cells; first turn mutation off");
    }
    if (has_boundary_cells(board)) {
        throw Error("the solver cannot allow for boundary cells (state 6); convert 6 4 makes them "
                    "marked dead cells");
    }
}

} // namespace

bool fits_solver(const Rect& box, int ticks)
{
    return box.longer_side() <= most_solved_cells && cells_in(box) * ticks <= most_solved_cells;
}

void check_task(const SolverTask& task)
{
    check_solvable_rule(task.board);
    const auto box =
        task.box ? overlap(*task.box, task.board.rule.grid.area()) : task.board.live_bounds();
    if (!box) {
        throw Error(task.box ? "the selection is off the board"
                             : "the board is empty; first draw some cells");
    }
    if (!fits_solver(*box, task.ticks)) {
        throw Error(fmt::format("the {} is {}x{}, but its area{} may be {} at most; select less",
                                task.box ? "selection" : "pattern", box->width(), box->height(),
                                task.ticks > 1 ? fmt::format(" times {} ticks", task.ticks) : "",
                                count_text(most_solved_cells)));
    }
    if (task.kind == SolverTask::Kind::parent && task.board.living().cropped(*box).empty()) {
        throw Error("there are no cells in the selection");
    }
}

SolverProblem problem_in(const Rect& box, const SolverTask& task, const EngineOptions& options,
                         const Budget& budget)
{
    const Grid& grid = task.board.rule.grid;
    const std::size_t ticks = task.ticks;
    OutsideCells around = outside_cells_of(box, task, options, budget);
    const Pattern area = Pattern::filled(box);
    const Pattern given = task.board.living().cropped(box) | around.attached;

    SolverProblem problem{.repeats = task.kind == SolverTask::Kind::completion};
    if (problem.repeats) {
        problem.generations.push_back({given, area - given - marked_dead_cells(task.board)});
    } else {
        problem.generations.push_back({around.attached, area});
    }
    // The attached cells may be part of an oscillator, so they can move until the last tick.
    Pattern moving = around.attached;
    while (problem.generations.size() < ticks) {
        moving = with_neighbours(moving, grid);
        check_cell_limit(moving.population(), most_solved_cells / ticks,
                         "too many cells could change around the selection");
        problem.generations.push_back({.open = area | moving});
    }
    if (!problem.repeats) {
        problem.generations.push_back({.live = given});
    }
    problem.checked = with_neighbours(area | moving, grid);
    problem.bystanders = std::move(around.bystanders);
    return problem;
}

SolverProblem any_parent_problem(const World& board, const Rect& area)
{
    const Pattern checked = Pattern::filled(area).cropped(board.rule.grid.area());
    return {.generations = {{.open = with_neighbours(checked, board.rule.grid)},
                            {.live = board.living().cropped(area)}},
            .checked = checked};
}

} // namespace life
