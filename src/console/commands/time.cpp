#include "life/analysis/objects/until.hpp"
#include "life/console/command_table.hpp"
#include "life/console/options.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/report.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

std::optional<Count> take_ticks(Arguments& arguments)
{
    return arguments.empty() ? std::nullopt : std::optional(arguments.count("a number of ticks"));
}

void start_game(ChangeContext& context, const std::optional<Count>& ticks)
{
    // Someone who sees a pattern floating over an empty board means to run it.
    if (context.view_state().floating && context.world().is_extinct()) {
        drop_piece(context);
    }
    if (context.world().is_extinct()) {
        context.note(
            "The board is empty. Type some cells, such as 1,0,0 4,0,0 4,0,1, or type random.");
        // A script still gets its board and report.
        if (context.audience() != Audience::script) {
            return;
        }
    }
    context.frontend().play(ticks ? ticks : context.tutor().ticks_to_run(context), context);
}

Command parse_start(Arguments& arguments)
{
    return [ticks = take_ticks(arguments)](ChangeContext& context) { start_game(context, ticks); };
}

void step_by(ChangeContext& context, const Count& ticks)
{
    const Count goal = context.world().generation + ticks;
    context.apply(change::Step{ticks});
    if (context.world().generation < goal) {
        context.note(
            fmt::format("Cancelled at generation {}.", count_text(context.world().generation)));
    }
    context.present(BoardNews{BoardNews::Occasion::stepped});
}

/// It pauses first, so that a board which may not be changed is refused before the search.
Command parse_step_until(Arguments& arguments)
{
    if (arguments.take("settled")) {
        return [](ChangeContext& context) {
            stop_game(context);
            step_by(context,
                    ticks_until_settled(context.world(), context.engine(), context.budget()));
        };
    }
    constexpr std::string_view what = "settled, pop < N or pop > N";
    const std::string typed = lower_case(arguments.rest(what));
    const std::size_t sign = std::min(typed.find_first_of("<>"), typed.size());
    const std::string_view measure = trimmed(std::string_view(typed).substr(0, sign));
    const auto bound =
        sign < typed.size() ? Count::parse(trimmed(typed.substr(sign + 1))) : std::nullopt;
    if (!bound || (measure != "pop" && measure != "population")) {
        arguments.fail(fmt::format("expected {}, found '{}'", what, typed));
    }
    return [bound, crossing = typed[sign] == '<' ? Crossing::below
                                                 : Crossing::above](ChangeContext& context) {
        stop_game(context);
        step_by(context, ticks_until_population(context.world(), crossing, *bound, context.engine(),
                                                context.budget()));
    };
}

Command parse_step(Arguments& arguments)
{
    if (arguments.take("until")) {
        return parse_step_until(arguments);
    }
    return [ticks = take_ticks(arguments)](ChangeContext& context) {
        step_by(context, ticks.value_or(context.step_size()));
    };
}

/// The end of a message that says that history has run out.
std::string rewind_advice(const Context& context, const Count& ticks)
{
    return context.world().is_extinct() || context.attempt() || context.duel()
               ? ""
               : fmt::format("; evolve -{} rewinds spaceships",
                             std::min(ticks, Count{std::uint64_t{max_coord}}).to_string());
}

Command parse_back(Arguments& arguments)
{
    return [given = take_ticks(arguments)](ChangeContext& context) {
        const Count ticks = given.value_or(context.step_size());
        const Count from = context.world().generation;
        if (from.is_zero() && !ticks.is_zero()) {
            throw Error("there is no earlier generation to go back to" +
                        rewind_advice(context, ticks));
        }
        context.apply(change::Back{ticks});
        context.steer([&](ViewState& state) { state.keep_track(context.world()); });
        if (const Count& now = context.world().generation; from - now < ticks) {
            context.warn(fmt::format("history begins at generation {}{}", count_text(now),
                                     now.is_zero() ? rewind_advice(context, ticks - from) : ""));
        }
        context.present(BoardNews{BoardNews::Occasion::stepped});
    };
}

Command parse_speed(Arguments& arguments)
{
    return take_setting(*find_setting("speed"), arguments);
}

constexpr auto time_table = std::to_array<CommandSpec>({
    {.usage = "START [N]",
     .summary = "Run the game",
     .details =
         "The full screen runs until stopped, or for N ticks. The line console prints each tick "
         "until the game ends or has run N ticks (100 by default), and then the report.",
     .parse = parse_start},
    {.usage = "stop", .summary = "Pause", .parse = without_arguments<stop_game>},
    {.usage = "step [N]",
     .summary = "Jump N ticks on",
     .details = "N may be written as 1000, 1e9 or 2^40. The default is 1, or what set step gives. "
                "step until settled goes to the generation that census gives. step until pop < N, "
                "or > N, goes to the first with such a population. It looks a million ticks ahead, "
                "or fewer on a large board. If it finds none, the board stays as it is.",
     .parse = parse_step,
     .keywords = "until|settled|pop"},
    {.usage = "back [N]",
     .summary = "Go N ticks back",
     .details = "This also passes back over edits and changes of rule.",
     .parse = parse_back},
    {.usage = "speed RATE",
     .summary = "Set ticks a second, or slow, normal, fast, max",
     .details = "RATE may be a fraction, such as 0.5 or 1/4, or faster or slower. The line console "
                "keeps to a speed only on a terminal.",
     .parse = parse_speed,
     .keywords = "slow|normal|fast|max|faster|slower"},
    {.usage = "reset",
     .summary = "Return to the board as last edited or loaded",
     .details = "The present rule and options stay.",
     .parse = without_arguments<reset_game>},
    {.usage = "end",
     .summary = "See the report",
     .details = "On the full screen the game goes on behind it.",
     .parse = without_arguments<show_report>},
});

} // namespace

void stop_game(ChangeContext& context) { context.apply(change::Stop{}); }

void reset_game(ChangeContext& context)
{
    context.apply(change::Reset{});
    context.steer([&, bounds = context.world().bounds()](ViewState& state) {
        const bool moved_by_itself = state.view.follow || (state.outgrown && !state.view.aimed);
        if (bounds && (moved_by_itself || !overlap(*bounds, state.view.visible()))) {
            state.fit(context.world());
        }
    });
    context.echo("Back at the board as it was last edited or loaded.");
}

void show_report(QueryContext& context)
{
    const World& world = context.world();
    Ending ending{Ending::Reason::player, world.generation};
    // The line console has given the game's own ending already, at the end of START.
    if (context.on_screen()) {
        ending.reason = world.is_extinct() ? Ending::Reason::extinct : ending.reason;
        ending = context.game().ending().value_or(ending);
    }
    context.present(make_report(context, ending));
}

void step_game(ChangeContext& context) { step_by(context, context.step_size()); }

void go_on(ChangeContext& context)
{
    if (!context.game().running()) {
        start_game(context, std::nullopt);
    }
}

CommandGroup time_commands() { return {"Time", time_table}; }

} // namespace life
