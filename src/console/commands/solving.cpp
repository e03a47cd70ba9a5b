#include "life/console/command_table.hpp"
#include "life/console/loading.hpp"
#include "life/console/replies/solutions.hpp"
#include "life/system/memory_limit.hpp"
#include "life/world/markings.hpp"

#include <utility>

namespace life {
namespace {

std::string command_name(const SolverTask& task)
{
    return task.kind == SolverTask::Kind::parent ? "parent" : "complete";
}

/// The board must be the task's. With `continues`, one undo also takes back the change before.
void put_answer(ChangeContext& context, const SolverTask& task, const SolverAnswer& answer,
                bool continues = false)
{
    const World before = task.board.cropped(answer.box);
    if (before.living() != answer.cells) {
        const Cells cells = before.rule.cells().unmarked()
                                ? with_live_cells(before.cells, answer.cells)
                                : answer.cells;
        context.apply(change::PlacePiece{.name = command_name(task),
                                         .piece = {before.rule.on({}), cells, answer.box},
                                         .erased = before.cells.occupied(),
                                         .continues = continues});
    }
    context.steer([&](ViewState& state) {
        if (!task.box && !state.view.visible().contains(*answer.cells.bounds())) {
            state.fit(context.world());
        }
    });
    context.present(solution_page(answer, task, context.look()));
}

ChangeAction answer_in_new_tab(const SolverTask& task, const SolverAnswer& answer)
{
    return [=](ChangeContext& context) {
        context.player().open_tab();
        ChangeContext opened = context.in_current_tab();
        opened.board()->begin();
        start_afresh(opened, {"the searched board", task.board});
        put_answer(opened, task, answer);
    };
}

/// An answer holds only for the board that was searched. A game that has merely run on goes back.
ChangeAction answer_action(const GameState& searched, const SolverTask& task,
                           const SolverAnswer& answer)
{
    return [=](ChangeContext& context) {
        const GameState& game = context.game();
        const bool is_same_game = game.history() == searched.history();
        if (is_same_game && same_board(game.world(), task.board)) {
            if (!context.is_shared()) {
                context.apply(change::Stop{});
            }
            put_answer(context, task, answer);
        } else if (is_same_game && !context.is_shared() && game.era().edit == searched.era().edit) {
            context.apply(change::Return{command_name(task), searched.moment()});
            context.note("The game is back at generation " + count_text(task.board.generation) +
                         ", where the search began.");
            put_answer(context, task, answer, true);
        } else {
            context.confirm("The search's answer is for an earlier board. Open it in a new tab?",
                            answer_in_new_tab(task, answer));
        }
    };
}

void run_solver(QueryContext& context, SolverTask task)
{
    if (context.attempt() || context.duel()) {
        throw Error("the solver would give the answer away; it works again once you leave");
    }
    task.board = context.world();
    task.box = context.view_state().selected();
    const std::size_t limit = context.engine().memory_limit;
    const bool began_short_of_memory = std::cmp_less(spare_memory(), limit / 2);
    const SolverAnswer answer =
        solve(task, context.engine(), context.budget(), [&](const SolverAnswer& so_far) {
            context.present(BestSoFar{"best so far: " + counted(so_far.cells.population(), "cell"),
                                      so_far.cells});
        });
    if (answer.solution == SolverAnswer::Solution::found) {
        context.go_on_with(answer_action(context.game(), task, answer));
    } else if (answer.solution == SolverAnswer::Solution::unknown &&
               answer.end == SolverAnswer::End::out_of_memory) {
        if (began_short_of_memory) {
            // The Player then frees engines, checkpoints and undo steps, and tries again.
            throw MemoryLimitReached(limit);
        }
        throw memory_error("the search", limit);
    } else {
        context.present(solution_page(answer, task, context.look()));
    }
}

Command parse_parent(Arguments& arguments)
{
    SolverTask task{.kind = SolverTask::Kind::parent, .wants_smallest = arguments.take("smallest")};
    if (arguments.next_is_number()) {
        task.ticks = static_cast<int>(arguments.number("a number of ticks", 1, most_solved_ticks));
    }
    task.wants_smallest |= !arguments.empty() && arguments.choice({"smallest"}) == 0;
    return [task](QueryContext& context) { run_solver(context, task); };
}

Command parse_complete(Arguments& arguments)
{
    SolverTask task{SolverTask::Kind::completion};
    while (!arguments.empty()) {
        if (arguments.choice({"period", "smallest"}) == 0) {
            task.ticks = static_cast<int>(arguments.number("a period", 1, most_solved_ticks));
        } else {
            task.wants_smallest = true;
        }
    }
    return [task](QueryContext& context) { run_solver(context, task); };
}

constexpr auto solving_table = std::to_array<CommandSpec>({
    {.usage = "parent [N] [smallest]",
     .summary = "Find cells that become the pattern in N ticks",
     .details = "They replace the pattern, and undo brings it back. It searches within the "
                "selection, or else in ever wider boxes around the pattern. With smallest it goes "
                "on to the fewest cells; Esc keeps the best so far.",
     .parse = parse_parent,
     .keywords = "smallest"},
    {.usage = "complete [period N] [smallest]",
     .summary = "Add cells to make a still life or oscillator",
     .details = "It searches as parent does. Under a History rule it adds no cell on a marked dead "
                "one (state 4). Cells outside the selection stay and must go on working, so to "
                "weld two eaters, erase their tails and select the gap.",
     .parse = parse_complete,
     .keywords = "period|smallest"},
});

} // namespace

CommandGroup solving_commands() { return {"Solving", solving_table}; }

} // namespace life
