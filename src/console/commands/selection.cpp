#include "life/analysis/objects/identify.hpp"
#include "life/analysis/objects/object_at.hpp"
#include "life/console/session.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void set_selection(Session& session, const std::optional<Rect>& area)
{
    session.steer([&](ViewState& state) { state.select(area); });
}

/// The first time, drops an anchor at the cursor; the second, fixes the rectangle.
void select_by_cursor(Session& session)
{
    session.steer([&](ViewState& state) {
        const bool stretching = state.anchor.has_value();
        state.select(stretching ? state.selected() : std::nullopt);
        if (!stretching) {
            state.anchor = state.view.cursor;
            session.game.stop();
        }
    });
}

void select_everything(Session& session)
{
    const auto bounds = session.game.world().cells.bounds();
    if (!bounds) {
        throw Error("there are no cells to select");
    }
    set_selection(session, bounds);
}

void shrink_selection(Session& session)
{
    const auto bounds = session.game.world().cropped(session.selection()).cells.bounds();
    if (!bounds) {
        throw Error("there are no cells in the selection");
    }
    set_selection(session, bounds);
}

void select_object(Session& session, const std::optional<Point>& cell)
{
    Game& game = session.game;
    game.stop();
    const ViewState state = session.view_state();
    const Point place = cell.value_or(state.view.cursor);
    const auto find = [&](Streams streams) {
        return object_at(game.world(), place, streams, game.engine_options(), session.budget);
    };
    Pattern object = find(Streams::separate);
    if (object.empty()) {
        throw Error(fmt::format("there is no object near {}", session.look().cell(place)));
    }
    if (object.bounds() == state.selected()) {
        object = find(Streams::join);
    }
    set_selection(session, object.bounds());
    const std::string name = common_name(object, game.world().rule);
    session.echo(fmt::format("Selected {}{}, {}.", name.empty() ? "" : "the " + name + ": ",
                             dimensions(*object.bounds()), counted(object.population(), "cell")));
}

Action parse_select(Arguments& arguments)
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
        return
            [cell = arguments.optional_cell()](Session& session) { select_object(session, cell); };
    }
    std::optional<Rect> area;
    if (!arguments.take("none")) {
        const Point corner = arguments.cell();
        area = Rect::between(corner, arguments.cell());
    }
    return [area](Session& session) { set_selection(session, area); };
}

void copy_selection(Session& session)
{
    Piece piece = piece_from(session.game.world(), session.selection());
    piece.source = session.game.moment().era->board;
    session.steer([&](ViewState& state) {
        state.clipboard = piece;
        state.select(piece.frame);
    });
    session.echo(fmt::format("Copied {}.", counted(piece.cells.population(), "cell")));
    session.frontend.present(CopiedPiece{piece});
}

void erase_selection(Session& session)
{
    Game& game = session.game;
    const Pattern area = Pattern::filled(session.selection());
    game.edit(without_cells(game.world(), area), area, "erase");
    set_selection(session, std::nullopt);
}

void cut_selection(Session& session)
{
    copy_selection(session);
    erase_selection(session);
}

void crop_to_selection(Session& session)
{
    Game& game = session.game;
    const World kept = game.world().cropped(session.selection());
    const Pattern erased = game.world().cells.occupied() - kept.cells.occupied();
    if (erased.empty()) {
        session.echo("There are no cells outside the selection.");
        return;
    }
    // What a collection's file says about itself does not describe one piece of it.
    game.edit(kept, erased, "crop", Credit::drop);
    session.echo(
        fmt::format("Erased {} outside the selection.", counted(erased.population(), "cell")));
}

constexpr auto selection_table = std::to_array<Command>({
    {.usage = "select CELL CELL|all|none",
     .summary = "Select a rectangle",
     .details =
         "Alone, it starts a selection that stretches to the cursor, or fixes that "
         "selection. select object [CELL] takes the object at the cursor, and a second "
         "time also what its gliders join it to. It follows the object for 256 ticks, and "
         "refuses one of over 2,000,000 cells summed over them. select shrink drops empty margins.",
     .parse = parse_select,
     .keywords = "all|none|object|shrink"},
    {.usage = "copy",
     .summary = "Copy the selection",
     .details = "The full screen also offers it as RLE to the terminal's clipboard.",
     .parse = without_arguments<copy_selection>},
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

CommandGroup selection_commands() { return {"Selection", selection_table}; }

} // namespace life
