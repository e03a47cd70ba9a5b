#include "life/analysis/objects/identify.hpp"
#include "life/analysis/objects/object_at.hpp"
#include "life/console/command_table.hpp"
#include "life/console/ready_commands.hpp"

#include "life/console/replies/signals.hpp"
#include "life/format/pattern_file.hpp"
#include <fmt/format.h>

namespace life {
namespace {

void set_selection(Context& context, const std::optional<Rect>& area)
{
    context.steer([&](ViewState& state) { state.select(area); });
}

/// The full screen says this by itself of any selection.
void select_and_describe(ViewContext& context, const Rect& area)
{
    context.state.select(area);
    if (!context.surface.full_screen && !context.surface.json) {
        if (std::string ships = ships_text(context.game.world(), area); !ships.empty()) {
            context.echo(std::move(ships));
        }
    }
}

void select_everything(ViewContext& context)
{
    const auto bounds = context.game.world().cells.bounds();
    if (!bounds) {
        throw Error("there are no cells to select");
    }
    select_and_describe(context, *bounds);
}

void shrink_selection(QueryContext& context)
{
    const auto bounds = context.world().cropped(context.selection()).cells.bounds();
    if (!bounds) {
        throw Error("there are no cells in the selection");
    }
    set_selection(context, bounds);
}

/// A selection is no reason to pause a board for a whole club.
void pause_to_select(ChangeContext& context)
{
    if (!context.is_shared()) {
        context.apply(change::Stop{});
    }
}

/// It pauses the game, or a spaceship would fly out of its selection.
void select_object(ChangeContext& context, const std::optional<Point>& cell)
{
    pause_to_select(context);
    const ViewState state = context.view_state();
    const Point place = cell.value_or(state.view.cursor);
    const auto find = [&](Streams streams) {
        return object_at(context.world(), place, streams, context.engine(), context.budget());
    };
    Pattern object = find(Streams::separate);
    if (object.empty()) {
        throw Error(fmt::format("there is no object near {}", context.look().cell(place)));
    }
    if (object.bounds() == state.selected()) {
        object = find(Streams::join);
    }
    const std::string name = common_name(object, context.world().rule);
    context.echo(fmt::format("Selected {}{}, {}.", name.empty() ? "" : "the " + name + ": ",
                             dimensions(*object.bounds()), counted(object.population(), "cell")));
    context.steer([&](ViewContext& view) { select_and_describe(view, *object.bounds()); });
}

Command parse_select(Arguments& arguments)
{
    if (arguments.empty()) {
        return select_by_cursor;
    }
    if (arguments.take("all")) {
        return select_everything;
    }
    if (arguments.take("shrink")) {
        return shrink_selection;
    }
    if (arguments.take("object")) {
        return [cell = arguments.optional_cell()](ChangeContext& context) {
            select_object(context, cell);
        };
    }
    if (arguments.take("none")) {
        return select_nothing;
    }
    const Point corner = arguments.cell();
    return [area = Rect::between(corner, arguments.cell())](ViewContext& context) {
        select_and_describe(context, area);
    };
}

/// Empty if no terminal's clipboard would take it.
std::string rle_if_small(const Piece& piece)
{
    constexpr std::uint64_t most_cells = 500'000;
    const auto bounds = piece.cells.bounds().value_or(piece.frame);
    return piece.cells.population() <= most_cells
               ? write_pattern(piece.world().translated(WidePoint{} - widen(bounds.top_left())), {})
                     .bytes
               : "";
}

void copy_selection(Context& context)
{
    Piece piece = piece_from(context.world(), context.selection());
    piece.source = context.game().era().board;
    context.steer([&](ViewContext& view) {
        view.clipboard = piece;
        view.state.select(piece.frame);
    });
    context.echo(fmt::format("Copied {}.", counted(piece.cells.population(), "cell")));
    if (context.on_screen()) {
        context.present(TextToCopy{rle_if_small(piece)});
    }
}

void erase_selection(ChangeContext& context)
{
    context.apply(change::SetCells{"erase", Pattern::filled(context.selection())});
    set_selection(context, std::nullopt);
}

void cut_selection(ChangeContext& context)
{
    copy_selection(context);
    erase_selection(context);
}

void crop_to_selection(ChangeContext& context)
{
    const World kept = context.world().cropped(context.selection());
    const Pattern erased = context.world().cells.occupied() - kept.cells.occupied();
    if (erased.empty()) {
        context.echo("There are no cells outside the selection.");
        return;
    }
    // What a collection's file says about itself does not describe one piece of it.
    context.apply(change::SetCells{.name = "crop", .erased = erased, .credit = Credit::drop});
    context.echo(
        fmt::format("Erased {} outside the selection.", counted(erased.population(), "cell")));
}

constexpr auto selection_table = std::to_array<CommandSpec>({
    {.usage = "select CELL CELL|all|none",
     .summary = "Select a rectangle",
     .details =
         "Alone, it starts a selection that stretches to the cursor, or fixes that "
         "selection. select object [CELL] takes the object at the cursor, and a second "
         "time also what its gliders join it to. It follows the object for 256 ticks, and "
         "refuses one of over 2,000,000 cells summed over them. select shrink drops empty margins.",
     .parse = parse_select,
     .keywords = "all|none|object|shrink",
     .takes_cells = true},
    {.usage = "copy",
     .summary = "Copy the selection",
     .details = "The full screen also offers it as RLE to the terminal's clipboard.",
     .parse = [](Arguments&) { return Command(QueryAction(copy_selection)); }},
    {.usage = "cut",
     .summary = "Copy the selection and erase it",
     .parse = without_arguments<cut_selection>},
    {.usage = "erase",
     .summary = "Erase the selection",
     .parse = without_arguments<erase_selection>},
    {.usage = "crop",
     .summary = "Erase all but the selection",
     .parse = without_arguments<crop_to_selection>},
});

} // namespace

/// The first time, it drops an anchor at the cursor. The second time, it fixes the rectangle.
void select_by_cursor(ChangeContext& context)
{
    // The arrows stretch a selection only while the game is paused.
    if (!context.view_state().anchor) {
        pause_to_select(context);
    }
    context.steer([](ViewState& state) {
        const bool stretching = state.anchor.has_value();
        state.select(stretching ? state.selected() : std::nullopt);
        state.anchor = stretching ? std::nullopt : std::optional(state.view.cursor);
    });
}

void select_nothing(ViewContext& context) { context.state.select(std::nullopt); }

CommandGroup selection_commands() { return {"Selection", selection_table}; }

} // namespace life
