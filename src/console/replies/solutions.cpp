#include "life/console/replies/solutions.hpp"

#include "life/console/display/json.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::string sought_text(const SolverTask& task)
{
    if (task.kind == SolverTask::Kind::parent) {
        return task.ticks == 1 ? "parent" : fmt::format("parent {} ticks back", task.ticks);
    }
    return task.ticks == 1 ? "still life" : fmt::format("oscillator of period {}", task.ticks);
}

std::string searched_box_text(const Rect& box, const DisplayStyle& look)
{
    return fmt::format("the {}x{} box from {} to {}", box.width(), box.height(),
                       look.cell(box.top_left()), look.cell(box.bottom_right()));
}

std::string found_text(const SolverAnswer& answer, const SolverTask& task, const DisplayStyle& look)
{
    const Count added = (answer.cells - task.board.living()).population();
    std::string text;
    if (task.kind == SolverTask::Kind::parent) {
        text = fmt::format("Found a parent of {}. Type step{} to see it become the pattern.",
                           counted(answer.cells.population(), "cell"),
                           task.ticks == 1 ? "" : fmt::format(" {}", task.ticks));
    } else if (added.is_zero()) {
        return fmt::format("The {} is complete already.", sought_text(task));
    } else {
        text =
            fmt::format("Added {} to complete the {}.", counted(added, "cell"), sought_text(task));
    }
    if (answer.is_smallest) {
        text += fmt::format(" None is smaller in {}.", searched_box_text(answer.box, look));
    } else if (task.wants_smallest) {
        text += answer.end == SolverAnswer::End::out_of_memory
                    ? " Memory ran out (see --memory), so this is unproved:"
                    : " This is the best so far, and unproved:";
        text += " a smaller one may exist.";
    }
    return text;
}

std::string none_text(const SolverAnswer& answer, const SolverTask& task, const DisplayStyle& look)
{
    const Rect& box = answer.box;
    const bool has_outside_cells = !box.contains(task.board.live_bounds().value_or(box));
    std::string text =
        fmt::format("There is no {}{} in {}{}.", sought_text(task),
                    task.kind == SolverTask::Kind::parent ? "" : " with these cells",
                    searched_box_text(box, look),
                    has_outside_cells ? " that lets the cells outside it go on working" : "");
    if (answer.is_garden_of_eden) {
        return text + " It is a Garden of Eden: no box holds a parent.";
    }
    if (const auto& cell = answer.hopeless_cell) {
        text += fmt::format(" Nothing in the box can keep {} as it is.", look.cell(*cell));
        if (box.contains(Rect::between(*cell, *cell).grown(1))) {
            return text;
        }
    }
    const bool can_grow = task.box && box != task.board.rule.grid.area();
    return text + (can_grow ? " A larger selection may have one." : "");
}

/// The population of the whole board, once it has the answer's cells.
Count population_with(const SolverAnswer& answer, const SolverTask& task)
{
    const Pattern living = task.board.living();
    return living.population() - living.cropped(answer.box).population() +
           answer.cells.population();
}

} // namespace

Page solution_page(const SolverAnswer& answer, const SolverTask& task, const DisplayStyle& look)
{
    using Solution = SolverAnswer::Solution;
    const bool is_found = answer.solution == Solution::found;
    const bool is_none = answer.solution == Solution::none;
    Page page;
    page.add_text(is_found  ? found_text(answer, task, look)
                  : is_none ? none_text(answer, task, look)
                            : fmt::format("Cancelled. It is unknown whether there is any {}.",
                                          sought_text(task)),
                  look.surface.width);
    page.json =
        JsonObject()
            .text("solution", is_found  ? "found"
                              : is_none ? "none"
                                        : "unknown")
            .raw("population", is_found ? population_with(answer, task).to_string() : "null")
            .flag("smallest", answer.is_smallest)
            .box("box", answer.box)
            .flag_if_set("garden_of_eden", answer.is_garden_of_eden)
            .flag_if_set("out_of_memory", answer.end == SolverAnswer::End::out_of_memory)
            .str();
    return page;
}

} // namespace life
