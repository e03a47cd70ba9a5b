#include "life/console/club/shared_tabs.hpp"
#include "life/console/command_table.hpp"
#include "life/console/contests/referee.hpp"
#include "life/console/learning/choosing.hpp"
#include "life/console/learning/own_board.hpp"
#include "life/console/learning/pages.hpp"
#include "life/console/ready_commands.hpp"

namespace life {
namespace {

void begin_lesson_again(ChangeContext& context)
{
    context.tutor().open(context, ExercisePtr(context.tutor().opened().exercise), true);
}

template <ExerciseKind kind>
Command parse_exercise(Arguments& arguments)
{
    const bool again = kind == ExerciseKind::lesson && arguments.take("again");
    if (arguments.empty() && again) {
        return begin_lesson_again;
    }
    if (arguments.empty()) {
        return [](QueryContext& context) {
            context.progress().read(context.budget());
            warn_of_club_files(context);
            context.present(
                exercise_list(kind, *context.curriculum(), context.progress(), context.look()));
        };
    }
    return [again, wanted = arguments.rest("a name, a number or a file")](ChangeContext& context) {
        open_exercise(context, find_exercise(kind, wanted, context), again);
    };
}

template <void (Tutor::*act)(ChangeContext&), void (*in_duel)(ChangeContext&)>
Command tell_tutor(Arguments& /*none*/)
{
    return [](ChangeContext& context) {
        context.duel() ? in_duel(context) : (context.tutor().*act)(context);
    };
}

void go_to_next(ChangeContext& context)
{
    if (context.duel()) {
        return deal_next_duel(context);
    }
    const auto& attempt = context.tutor().attempt();
    const bool wants_ticks = attempt && attempt->stage == Attempt::Stage::working &&
                             attempt->step().awaits == Awaits::generation;
    !attempt || wants_ticks ? step_game(context) : context.tutor().next(context);
}

void leave_for_own_board(ChangeContext& context)
{
    context.is_shared() ? leave_shared_board(context) : return_to_own_board(context);
}

constexpr auto learning_table = std::to_array<CommandSpec>({
    {.usage = "learn [again] [NAME]",
     .summary = "List the lessons, or start one",
     .details = "NAME may also be its number in the list, or a teacher's file. A lesson goes on "
                "from the step where you left it, unless you say again.",
     .parse = parse_exercise<ExerciseKind::lesson>,
     .completes = Completes::lesson,
     .keywords = "again"},
    {.usage = "puzzle [NAME]",
     .summary = "List the puzzles, or start one",
     .details = "NAME may also be its number in the list, or a teacher's file.",
     .parse = parse_exercise<ExerciseKind::puzzle>,
     .completes = Completes::puzzle},
    {.usage = "check",
     .summary = "See whether the puzzle is solved, or why not",
     .details = "It judges the board as you last edited it, however far that has run since.",
     .parse = tell_tutor<&Tutor::check, show_duel>},
    {.usage = "hint",
     .summary = "Get a hint",
     .details = "Each further hint lights one more cell of a solution. Your record notes them.",
     .parse = tell_tutor<&Tutor::hint, hint_in_duel>},
    {.usage = "next",
     .summary = "Go on to the next step, lesson, puzzle or duel",
     .details = "Outside them, it is the same as step.",
     .parse = without_arguments<go_to_next>},
    {.usage = "retry",
     .summary = "Go back to your cells before the first tick",
     .details = "A second retry takes your cells away too.",
     .parse = tell_tutor<&Tutor::retry, restart_duel>},
    {.usage = "leave",
     .summary = "Leave a lesson, puzzle or duel for your own board",
     .parse = without_arguments<leave_for_own_board>},
});

} // namespace

Command exercise_command(const ExercisePtr& exercise)
{
    return {[exercise](ChangeContext& context) { open_exercise(context, exercise); }};
}

CommandGroup learning_commands() { return {"Learning", learning_table}; }

} // namespace life
