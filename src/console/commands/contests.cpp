#include "life/console/command_table.hpp"
#include "life/console/contests/collection.hpp"
#include "life/console/contests/demo.hpp"
#include "life/console/contests/referee.hpp"
#include "life/console/learning/choosing.hpp"
#include "life/console/learning/wording.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/pages.hpp"
#include "life/game/contests/daily.hpp"
#include "life/system/guest.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void post_challenge(QueryContext& context)
{
    const auto attempt = context.attempt();
    if (!attempt || !attempt->is_challenge() || !attempt->best) {
        throw Error("there is no score to post yet; type daily, flip some cells, and check");
    }
    context.present(TextToCopy{share_text(*attempt) + '\n', true, TextToCopy::Kind::score});
}

void open_daily(ChangeContext& context, Day day)
{
    open_exercise(context, std::make_shared<const Exercise>(
                               daily_challenge(day, context.engine(), context.budget())));
}

Command parse_daily(Arguments& arguments)
{
    if (arguments.empty()) {
        return daily_command(std::nullopt);
    }
    if (arguments.take("post")) {
        return post_challenge;
    }
    if (arguments.take("yesterday")) {
        return [](ChangeContext& context) { open_daily(context, today() - std::chrono::days(1)); };
    }
    const std::string typed = arguments.word("a date");
    const auto day = parse_day(typed);
    if (!day) {
        arguments.fail(fmt::format("expected a date such as 2027-01-31, found '{}'", typed));
    }
    return daily_command(day);
}

constexpr auto contest_table = std::to_array<CommandSpec>({
    {.usage = "daily [YYYY-MM-DD|post]",
     .summary = "Play today's challenge, or another day's",
     .details = "Each date has one, the same for everybody; daily yesterday works too. A medal on "
                "the day itself keeps your "
                "streak going. daily post gives a line about your best that spoils nothing.",
     .parse = parse_daily,
     .keywords = "yesterday|post"},
    {.usage = "duel [LEVEL|friend] [SEED]",
     .summary = "Fight the computer or a friend, in two colours",
     .details = "LEVEL is easy, normal or hard. Without one it is the first that you have not "
                "beaten, or easy with a seed or in a script. A move is toggle CELL. The same seed "
                "and moves give the same duel on every machine.",
     .parse = parse_duel,
     .keywords = "easy|normal|hard|friend"},
    {.usage = "collection",
     .summary = "See which objects you have found",
     .details = "One counts when it arises by itself on your own board, under Conway's rule.",
     .parse = without_arguments<show_collection>},
    {.usage = "demo",
     .summary = "Watch the best patterns and fresh soups",
     .details = "It goes on until you stop it, and leaves your board alone. A script gets one "
                "round of pictures.",
     .parse = without_arguments<run_demo>},
});

} // namespace

Command parse_duel(Arguments& arguments)
{
    constexpr std::size_t longest_seed = 40;
    if (arguments.take("with")) {
        const std::string rival = arguments.word("a player's name");
        if (!is_nameless_guest(rival) || rival.size() > longest_seed) {
            check_player_name(rival);
        }
        return [rival](ChangeContext& context) { start_club_duel(context, rival); };
    }
    std::optional<Opponent> opponent;
    if (std::ranges::count(opponent_words, arguments.peek()) != 0) {
        opponent = static_cast<Opponent>(arguments.choice(opponent_words));
    }
    const std::string seed = arguments.empty() ? "" : arguments.word("a seed");
    if (!opponent && !seed.empty() && !is_decimal(seed)) {
        arguments.fail(fmt::format("expected easy, normal, hard or friend, found '{}'", seed));
    }
    if (seed.size() > longest_seed) {
        arguments.fail(fmt::format("expected a seed of up to {} bytes", longest_seed));
    }
    return [=](ChangeContext& context) { start_duel(context, opponent, seed); };
}

Command daily_command(std::optional<Day> day)
{
    return {[day](ChangeContext& context) { open_daily(context, day.value_or(today())); }, "daily"};
}

void choose_duel(QueryContext& context)
{
    context.progress().read(context.budget());
    std::vector<MenuEntry> entries;
    for (const std::string_view word : opponent_words) {
        const auto opponent = static_cast<Opponent>(entries.size());
        const std::uint64_t wins = context.progress().number(Feat::duel, std::string(word));
        const std::string label =
            opponent == Opponent::friend_here ? "A friend" : capitalised(word);
        entries.push_back({label + (wins == 0 ? "" : ", " + counted(wins, "win")),
                           {[opponent](ChangeContext& chosen) { start_duel(chosen, opponent, ""); },
                            fmt::format("duel {}", word)}});
    }
    context.present(menu_of("Duel", entries, context.look()));
}

CommandGroup contest_commands() { return {"Playing", contest_table}; }

} // namespace life
