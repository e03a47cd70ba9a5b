#include "life/console/command_table.hpp"
#include "life/console/replies/solutions.hpp"
#include "life/system/memory_limit.hpp"
#include "life/world/markings.hpp"

#include <utility>

namespace life {
namespace {

/// An answer holds only for the moment that was searched, so a game that has moved on goes back.
void put_answer(ChangeContext& context, const Moment& searched, const SolverTask& task,
                const SolverAnswer& answer)
{
    const std::uint64_t revision = context.game().revision();
    context.apply(change::Visit{searched, searched.world.generation, searched.world});
    const World before = searched.world.cropped(answer.box);
    if (before.living() != answer.cells) {
        const Cells cells = before.rule.cells().unmarked()
                                ? with_live_cells(before.cells, answer.cells)
                                : answer.cells;
        context.apply(change::PlacePiece{.name = task.kind == SolverTask::Kind::parent ? "parent"
                                                                                       : "complete",
                                         .piece = {before.rule.on({}), cells, answer.box},
                                         .erased = before.cells.occupied(),
                                         .continues = context.game().revision() != revision});
    }
    context.steer([&](ViewState& state) {
        if (!task.box && !state.view.visible().contains(*answer.cells.bounds())) {
            state.fit(context.world());
        }
    });
    context.present(solution_page(answer, task, context.look()));
}

ChangeAction answer_action(const GameState& searched, const SolverTask& task,
                           const SolverAnswer& answer)
{
    const ChangeAction put = [=](ChangeContext& context) {
        put_answer(context, searched.moment(), task, answer);
    };
    return [=](ChangeContext& context) {
        const GameState& game = context.game();
        if (game.history() != searched.history() || game.era().board != searched.era().board) {
            context.note("The search has ended, since its board is no longer in view.");
        } else if (game.era().edit == searched.era().edit || context.is_shared()) {
            put(context);
        } else {
            context.confirm("The answer is for the board before your edits. Go back and take it?",
                            put);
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
        // The first has the boards free what they can, undo steps too, and then tries again.
        began_short_of_memory ? throw MemoryLimitReached(limit)
                              : throw memory_error("the search", limit);
    } else {
        context.present(solution_page(answer, task, context.look()));
    }
}

Command solver_command(SolverTask task, Arguments& arguments)
{
    task.wants_smallest = !arguments.empty() && arguments.choice({"smallest"}) == 0;
    return [task](QueryContext& context) { run_solver(context, task); };
}

Command parse_parent(Arguments& arguments)
{
    SolverTask task{SolverTask::Kind::parent};
    if (arguments.next_is_number()) {
        task.ticks = static_cast<int>(arguments.number("a number of ticks", 1, most_solved_ticks));
    }
    return solver_command(task, arguments);
}

Command parse_complete(Arguments& arguments)
{
    SolverTask task{SolverTask::Kind::completion};
    if (!arguments.empty() && arguments.peek() != "smallest") {
        arguments.choice({"period", "smallest"});
        task.ticks = static_cast<int>(arguments.number("a period", 1, most_solved_ticks));
    }
    return solver_command(task, arguments);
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
