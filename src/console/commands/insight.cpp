#include "life/analysis/objects/library_names.hpp"
#include "life/console/command_table.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/cell_listing.hpp"
#include "life/console/replies/objects.hpp"
#include "life/console/replies/pages.hpp"
#include "life/console/replies/report.hpp"
#include "life/console/replies/signals.hpp"
#include "life/console/replies/why.hpp"
#include "life/console/several_patterns.hpp"
#include "life/console/visiting.hpp"
#include "life/world/markings.hpp"

namespace life {
namespace {

Command parse_why(Arguments& arguments)
{
    const auto cell = arguments.optional_cell();
    return [cell](QueryContext& context) {
        const Point chosen = cell.value_or(context.cursor());
        const Page page = why_page(context.world(), chosen, context.look());
        if (context.on_screen()) {
            context.steer([&](ViewState& state) { state.view.put_cursor(chosen); });
        }
        context.present(Pane{Pane::Kind::why, page});
    };
}

void show_clusters(QueryContext& context) { context.present(clusters_list(context)); }

void show_top(QueryContext& context) { context.present(top_list(context)); }

void show_graph(ViewContext& context) { context.reply = Pane{Pane::Kind::graph}; }

void show_identity(QueryContext& context)
{
    const Rect area = context.selection_or_all();
    identify_world(context, context.world().cropped(area));
    // The full screen says this by itself of any selection.
    if (area != whole_plane && !context.on_screen()) {
        if (const std::string ships = ships_text(context.world(), area); !ships.empty()) {
            context.note(ships);
        }
    }
}

Command parse_identify(Arguments& arguments)
{
    if (arguments.empty()) {
        return show_identity;
    }
    return identify_command(arguments.path("a file, a library name or an apgcode"));
}

void show_census(QueryContext& context, const World& world)
{
    context.warn(boundary_warnings(world));
    Census census = take_census(world, context.engine(), context.budget());
    LibraryNames(context.budget()).add_to(census);
    Tour tour{context.game().moment()};
    // A census has no markings, so a marked game runs on to that generation by itself.
    const auto board = world.rule == census.world.rule ? std::optional(census.world) : std::nullopt;
    for (const CensusRow& row : census.rows) {
        tour.stops.push_back({census.world.generation, board, row.places,
                              row.name.empty() ? row.apgcode : row.name});
    }
    set_tour(context, std::move(tour));
    context.present(List{List::Kind::places,
                         census_page(census, context.look(),
                                     context.on_screen() ? Wording::plain : Wording::technical)});
}

Command parse_census(Arguments& arguments)
{
    return [of_selection = arguments.take("selection")](QueryContext& context) {
        const World& world = context.world();
        show_census(context, of_selection ? world.cropped(context.selection()) : world);
    };
}

void list_cells(QueryContext& context)
{
    const Rect area = context.selection_or_all();
    context.present(cells_page(context.world().cropped(area), context.look()));
}

Command parse_visit(Arguments& arguments)
{
    return visit_command(arguments.number("an entry's number", 1, 1'000'000));
}

constexpr auto insight_table = std::to_array<CommandSpec>({
    {.usage = "why [CELL]",
     .summary = "Explain what the next tick does to a cell",
     .details = "On the full screen it follows the cursor until Esc or F3 closes it.",
     .parse = parse_why,
     .takes_cells = true,
     .panel = PanelEffect::toggles_why},
    {.usage = "clusters",
     .summary = "List the largest groups of touching cells",
     .parse = without_arguments<show_clusters>},
    {.usage = "top",
     .summary = "List the ten fullest boards so far",
     .parse = without_arguments<show_top>},
    {.usage = "graph",
     .summary = "Show or hide the population graph",
     .parse = without_arguments<show_graph>},
    {.usage = "identify [PATTERN]",
     .summary = "Name the board, the selection or a file",
     .details = "Gives its kind, period, speed and apgcode, and what a gun or puffer makes. For a "
                "circuit with its input, it gives the outputs and the repeat time. For a "
                "file that holds several patterns, it names each.",
     .parse = parse_identify,
     .completes = Completes::pattern},
    {.usage = "census [selection]",
     .summary = "Count the objects that the board settles into",
     .details = "It runs a copy, so the game is not disturbed.",
     .parse = parse_census,
     .keywords = "selection"},
    {.usage = "cells",
     .summary = "List the cells of the selection or board",
     .details = "It lists a million at most, or ten million with --json.",
     .parse = without_arguments<list_cells>},
    {.usage = "visit N",
     .summary = "Go to an entry of the last list",
     .details = "The game moves to that entry's generation, and undo returns. A census row leads "
                "to each of its objects in turn.",
     .parse = parse_visit,
     .awaits_queries = true},
    {.usage = "info",
     .summary = "Show the pattern's name, author and comments",
     .parse = without_arguments<show_notes>},
});

} // namespace

void show_notes(ViewContext& context)
{
    context.reply = notes_page(context.game.notes(), context.look());
}

Command identify_command(const std::string& name)
{
    return {[name](QueryContext& context) { identify_named(context, name); },
            "identify " + as_word(name)};
}

CommandGroup insight_commands() { return {"Insight", insight_table}; }

} // namespace life
