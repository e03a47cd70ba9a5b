#include "life/console/command_table.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/files.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// By its number in the list, its name or its title, and otherwise by path.
ExercisePtr find_exercise(ExerciseKind kind, const std::string& wanted, const Budget& budget)
{
    const auto known = built_in_exercises(kind);
    std::vector<std::string> names;
    for (const ExercisePtr& exercise : known) {
        names.push_back(exercise->name);
        if (wanted == std::to_string(names.size()) ||
            folded_name(wanted) == folded_name(exercise->name) ||
            folded_name(wanted) == folded_name(exercise->title)) {
            return exercise;
        }
    }
    const std::string path = expand_home(wanted);
    if (wanted.find('\0') == std::string::npos &&
        (stamp_of(path) || wanted.find_first_of("/.") != std::string::npos)) {
        return std::make_shared<const Exercise>(read_exercise(
            read_file(path == "-" ? "./-" : path, largest_exercise_file, budget), path));
    }
    const auto near = near_words(wanted, names);
    throw Error(fmt::format(
        "unknown {} '{}': {}", exercise_word(kind), wanted,
        near.empty()
            ? fmt::format("expected a name, a file, or a number from 1 to {}", known.size())
            : fmt::format("did you mean {}?", near.front())));
}

template <ExerciseKind kind>
Command parse_exercise(Arguments& arguments)
{
    if (arguments.empty()) {
        return [](ChangeContext& context) { context.tutor().list(context, kind); };
    }
    return [wanted = arguments.rest("a name, a number or a file")](ChangeContext& context) {
        context.tutor().open(context, find_exercise(kind, wanted, context.budget()));
    };
}

template <void (Tutor::*act)(ChangeContext&)>
Command tell_tutor(Arguments& /*none*/)
{
    return [](ChangeContext& context) { (context.tutor().*act)(context); };
}

void go_to_next(ChangeContext& context)
{
    const auto& attempt = context.tutor().attempt();
    const bool wants_ticks = attempt && attempt->stage == Attempt::Stage::working &&
                             attempt->step().awaits == Awaits::generation;
    !attempt || wants_ticks ? step_game(context) : context.tutor().next(context);
}

constexpr auto learning_table = std::to_array<CommandSpec>({
    {.usage = "learn [NAME]",
     .summary = "List the lessons, or start one",
     .details = "NAME may also be its number in the list, or a teacher's file.",
     .parse = parse_exercise<ExerciseKind::lesson>,
     .completes = Completes::lesson},
    {.usage = "puzzle [NAME]",
     .summary = "List the puzzles, or start one",
     .details = "NAME may also be its number in the list, or a teacher's file.",
     .parse = parse_exercise<ExerciseKind::puzzle>,
     .completes = Completes::puzzle},
    {.usage = "check",
     .summary = "See whether the puzzle is solved, or why not",
     .details = "It judges the board as you last edited it, however far that has run since.",
     .parse = tell_tutor<&Tutor::check>},
    {.usage = "hint",
     .summary = "Get a hint",
     .details = "Each further hint gives away one more cell of a solution.",
     .parse = tell_tutor<&Tutor::hint>},
    {.usage = "next",
     .summary = "Go on to the next step, lesson or puzzle",
     .details = "Outside them, it is the same as step.",
     .parse = without_arguments<go_to_next>},
    {.usage = "retry",
     .summary = "Go back to your cells before the first tick",
     .details = "A second retry takes your cells away too.",
     .parse = tell_tutor<&Tutor::retry>},
    {.usage = "leave",
     .summary = "Leave the lesson or puzzle for your own board",
     .parse = without_arguments<leave_exercise>},
});

} // namespace

Command exercise_command(const ExercisePtr& exercise)
{
    return {[exercise](ChangeContext& context) { context.tutor().open(context, exercise); }};
}

void leave_exercise(ChangeContext& context) { context.tutor().leave(context); }

CommandGroup learning_commands() { return {"Learning", learning_table}; }

} // namespace life
