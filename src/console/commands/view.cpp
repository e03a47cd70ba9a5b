#include "life/console/command_table.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/board.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

#include <bit>

namespace life {
namespace {

Command parse_goto(Arguments& arguments)
{
    if (View::is_mark_name(arguments.peek())) {
        return goto_command(lower_case(arguments.word("")));
    }
    return [cell = arguments.cell()](ViewContext& context) { context.state.view.go_to(cell); };
}

/// One step of a compass direction, in file coordinates.
Point take_direction(Arguments& arguments)
{
    return directions[2 * arguments.choice({"north", "east", "south", "west"})].offset();
}

Coord take_distance(Arguments& arguments)
{
    return arguments.empty() ? 1 : arguments.number("a distance", 0, 1'000'000);
}

Command parse_move(Arguments& arguments)
{
    const Point way = take_direction(arguments);
    return [way, steps = take_distance(arguments)](ViewContext& context) {
        // A floating paste should stay in sight too, and not only its middle.
        const Rect frame = context.state.floating ? context.state.floating->frame : Rect{};
        context.state.view.move_cursor(
            {way.x * steps, way.y * steps},
            {static_cast<Coord>(frame.width() / 2), static_cast<Coord>(frame.height() / 2)});
    };
}

Command parse_scroll(Arguments& arguments)
{
    const Point way = take_direction(arguments);
    const bool page = arguments.take("page");
    return [way, page, steps = page ? 0 : take_distance(arguments)](ViewContext& context) {
        View& view = context.state.view;
        view.scroll(way.x * 2 * (page ? std::max(view.columns / 4, 1) : steps),
                    way.y * (page ? std::max(view.rows / 2, 1) : steps));
    };
}

int take_zoom_level(Arguments& arguments)
{
    if (arguments.peek().ends_with(":1")) {
        return -static_cast<int>(arguments.choice({"1:1", "2:1", "4:1", "8:1"}));
    }
    if (!arguments.peek().starts_with("1:")) {
        return static_cast<int>(arguments.number("in, out or a level", 0, View::max_zoom));
    }
    const std::uint64_t cells = Count::parse(arguments.word("").substr(2)).value_or(0).saturated();
    if (!std::has_single_bit(cells) || std::countr_zero(cells) > View::max_zoom) {
        arguments.fail("expected a power of two, as in 1:8", 2);
    }
    return std::countr_zero(cells);
}

/// With `relative`, the level is added to the present one.
ViewAction zoom_action(int level, bool relative, const std::optional<Point>& anchor)
{
    return [=](ViewContext& context) {
        View& view = context.state.view;
        if (view.fits_until_aimed && !view.aimed) {
            context.state.fit(context.game.world());
        }
        view.zoom_to(level + (relative ? view.level() : 0), anchor.value_or(view.cursor));
        if (!view.visible().contains(view.cursor)) {
            view.cursor = anchor.value_or(view.magnified() ? view.cursor : view.centre);
        }
        if (view.magnified()) {
            view.move_cursor({});
        }
    };
}

Command parse_zoom(Arguments& arguments)
{
    if (const bool in = arguments.take("in"); in || arguments.take("out")) {
        return zoom_action(in ? -1 : 1, true, arguments.optional_cell());
    }
    const int level = take_zoom_level(arguments);
    return zoom_action(level, false, arguments.optional_cell());
}

Command parse_follow(Arguments& arguments)
{
    return [on = arguments.on_or_off()](ViewContext& context) {
        View& view = context.state.view;
        view.follow = on.value_or(!view.follow);
        if (view.follow && context.game.world().bounds()) {
            context.state.follow(context.game.world());
            view.aimed = false;
        }
        // The full screen would otherwise go on keeping a growing pattern in view.
        view.aimed = view.aimed || (!view.follow && !view.fits_until_aimed);
        context.echo(view.follow ? "Following the pattern." : "No longer following the pattern.");
    };
}

void show_board(ViewContext& context) { context.reply = BoardNews{BoardNews::Occasion::asked_for}; }

void show_status(QueryContext& context)
{
    const Status status = Status::of(context.world(), context.view_state().selected());
    context.present(status_page(status, context.look()));
}

constexpr std::string_view compass = "north|east|south|west";

constexpr auto view_table = std::to_array<CommandSpec>({
    {.usage = "goto CELL|NAME",
     .summary = "Centre the view and the cursor on a cell or mark",
     .parse = parse_goto,
     .takes_cells = true},
    {.usage = "move DIRECTION [N]",
     .summary = "Move the cursor north, east, south or west",
     .parse = parse_move,
     .keywords = compass},
    {.usage = "scroll DIRECTION [N|page]",
     .summary = "Move the view, by rows or by half a screen",
     .parse = parse_scroll,
     .keywords = compass},
    {.usage = "zoom in|out|LEVEL [CELL]",
     .summary = "Zoom, around the cursor or a cell",
     .details = "At level N, from 0 to 62, a row of text spans 2^N cells. The status line's form, "
                "such as 1:8, works too. 2:1, 4:1 and 8:1 give big cells with a grid.",
     .parse = parse_zoom,
     .keywords = "in|out|2:1|4:1|8:1",
     .takes_cells = true,
     .panel = PanelEffect::keeps},
    {.usage = "fit", .summary = "Show the whole pattern", .parse = without_arguments<fit_view>},
    {.usage = "follow [on|off]",
     .summary = "Keep the whole pattern in view as it runs",
     .parse = parse_follow,
     .keywords = "on|off"},
    {.usage = "show",
     .summary = "Print the board",
     .details =
         "The line console prints all of it, scaled down if need be; after goto or zoom, the view.",
     .parse = without_arguments<show_board>},
    {.usage = "status",
     .summary = "Give the generation, population, rule and size",
     .parse = without_arguments<show_status>},
});

} // namespace

void fit_view(ViewContext& context) { context.state.fit(context.game.world()); }

Command goto_command(const std::string& mark)
{
    return {
        [mark](ViewContext& context) { context.state.view.go_to(context.state.view.mark(mark)); },
        "goto " + mark};
}

Command zoom_command(bool inwards, const std::optional<Point>& anchor)
{
    return {zoom_action(inwards ? -1 : 1, true, anchor)};
}

CommandGroup view_commands() { return {"View", view_table}; }

} // namespace life
