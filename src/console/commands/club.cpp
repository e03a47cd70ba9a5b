#include "life/console/club/attendance.hpp"
#include "life/console/club/club_pages.hpp"
#include "life/console/club/scores.hpp"
#include "life/console/club/shared_tabs.hpp"
#include "life/console/command_table.hpp"
#include "life/console/learning/choosing.hpp"
#include "life/console/ready_commands.hpp"
#include "life/system/guest.hpp"

namespace life {
namespace {

Command parse_share(Arguments& arguments)
{
    const std::string name = arguments.word("a name for the board");
    if (arguments.empty() && (lower_case(name) == "locked" || lower_case(name) == "off")) {
        arguments.fail("expected the board's name first, as in share park " + name);
    }
    try {
        check_player_name(name);
    } catch (const Error& error) {
        arguments.fail(error.what());
    }
    if (const bool open = arguments.empty(); open || arguments.choice({"locked", "off"}) == 0) {
        return [=](ChangeContext& context) { share_board(context, name, !open); };
    }
    return [name](ChangeContext& context) { remove_shared_board(context, name); };
}

void show_who(QueryContext& context)
{
    context.present(who_list(attendance_of(context).watcher.club(), context));
}

Command parse_join(Arguments& arguments)
{
    if (arguments.empty() && arguments.from_person()) {
        return show_who;
    }
    return [name = arguments.word("a board's name")](ChangeContext& context) {
        join_board(context, name);
    };
}

Command parse_watch(Arguments& arguments)
{
    if (arguments.empty()) {
        return [](ChangeContext& context) { watch_player(context, std::nullopt); };
    }
    return watch_command(arguments.take("off") ? "" : arguments.word("a player"));
}

Command parse_restore(Arguments& arguments)
{
    std::optional<std::size_t> number;
    if (!arguments.empty()) {
        number = arguments.number("a moment's number", 1, 1000);
    }
    return [number](ChangeContext& context) { restore_moment(context, number); };
}

/// `wanted` is a puzzle, a date, "daily", or "" for whatever is open.
std::optional<TaskKey> task_to_rank(Context& context, const std::string& wanted)
{
    const auto attempt = context.attempt();
    const bool is_daily = lower_case(wanted) == "daily";
    if (attempt && (is_daily ? attempt->is_challenge() : wanted.empty() && attempt->is_puzzle())) {
        return TaskKey::of(*attempt->exercise);
    }
    if (const auto day = is_daily ? today() : parse_day(wanted)) {
        return TaskKey::of(*day);
    }
    return wanted.empty()
               ? std::nullopt
               : std::optional(TaskKey::of(*find_exercise(ExerciseKind::puzzle, wanted, context)));
}

Command parse_scores(Arguments& arguments)
{
    const bool daily = arguments.take("daily");
    const std::string wanted = !arguments.empty() ? arguments.rest("") : daily ? "daily" : "";
    return [wanted](QueryContext& context) {
        Club& club = attendance_of(context).watcher.club();
        context.present(scores_page(club, task_to_rank(context, wanted), context.look()));
    };
}

constexpr auto club_table = std::to_array<CommandSpec>({
    {.usage = "who",
     .summary = "List the club's players and boards",
     .details = "Choosing a board joins it.",
     .parse = without_arguments<show_who>},
    {.usage = "share NAME [locked|off]",
     .summary = "Open this board to the club",
     .details = "Everyone can draw on it and run it, unless it is locked. Only you can replace "
                "it or change its rules. Share it again to lock or unlock it. It stays until "
                "share NAME off.",
     .parse = parse_share,
     .keywords = "locked|off"},
    {.usage = "join NAME",
     .summary = "Open a shared board in a tab",
     .details = "Undo there takes back only your own changes. leave closes it, and tab copy gives "
                "you a private copy.",
     .parse = parse_join},
    {.usage = "watch [PLAYER|off]",
     .summary = "Follow another player's view until you move",
     .details = "Alone, it goes on to the next player, and the board's owner comes first.",
     .parse = parse_watch,
     .keywords = "off"},
    {.usage = "restore [N]",
     .summary = "Take your shared board back after mischief",
     .details = "Alone, it lists the moments that were kept before each player's changes.",
     .parse = parse_restore},
    {.usage = "duel with PLAYER",
     .summary = "Duel with another player of the club",
     .details = "It waits for both of you, so the same words take you back to it, even after a "
                "dropped line. There are no hints.",
     .parse = parse_duel},
    {.usage = "scores [PUZZLE|daily]",
     .summary = "See the club's best scores",
     .details = "A date gives that day's challenge. Alone, it is for the puzzle that is open, or "
                "else counts all that each player has solved.",
     .parse = parse_scores,
     .completes = Completes::puzzle,
     .keywords = "daily"},
});

} // namespace

Command watch_command(const std::string& player)
{
    return {[player](ChangeContext& context) { watch_player(context, player); }};
}

CommandGroup club_commands() { return {"In a club", club_table, true}; }

} // namespace life
