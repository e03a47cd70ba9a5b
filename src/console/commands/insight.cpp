#include "life/analysis/objects/library_names.hpp"
#include "life/console/replies/objects.hpp"
#include "life/console/replies/pages.hpp"
#include "life/console/replies/report.hpp"
#include "life/console/replies/why.hpp"
#include "life/console/several_patterns.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

Wording wording_for(const Session& session)
{
    return session.frontend.has_player() ? Wording::plain : Wording::technical;
}

Action parse_why(Arguments& arguments)
{
    const auto cell = arguments.optional_cell();
    return [cell](Session& session) {
        session.game.stop();
        const Point chosen = cell.value_or(session.view_state().view.cursor);
        session.frontend.present(
            CellExplanation{chosen, why_page(session.game.world(), chosen, session.look())});
    };
}

void show_clusters(Session& session)
{
    session.game.stop();
    session.frontend.present(clusters_list(session));
}

void show_top(Session& session)
{
    session.game.stop();
    session.frontend.present(top_list(session));
}

void show_graph(ViewContext& context) { context.reply = GraphRequest{}; }

void show_notes(ViewContext& context)
{
    context.reply = notes_page(context.game.notes(), context.look);
}

void show_identity(Session& session)
{
    const Rect area = session.view_state().selected().value_or(whole_plane);
    identify_world(session, session.game.world().cropped(area));
}

Action parse_identify(Arguments& arguments)
{
    if (arguments.empty()) {
        return GameAction(show_identity);
    }
    return [name = arguments.path("a file, a library name or an apgcode")](Session& session) {
        identify_named(session, name);
    };
}

void show_census(Session& session, const World& world)
{
    Game& game = session.game;
    for (const std::string& warning : boundary_warnings(world)) {
        session.warn(warning);
    }
    Census census = take_census(world, game.engine_options(), session.budget);
    LibraryNames(session.budget).add_to(census);
    game.stop();
    session.tour = Tour{game.moment()};
    // A census has no markings, so a marked game runs on to that generation by itself.
    const auto board = world.rule == census.world.rule ? std::optional(census.world) : std::nullopt;
    for (const CensusRow& row : census.rows) {
        session.tour->stops.push_back({census.world.generation, board, row.places,
                                       row.name.empty() ? row.apgcode : row.name});
    }
    session.frontend.present(PlaceList{census_page(census, session.look(), wording_for(session))});
}

Action parse_census(Arguments& arguments)
{
    return [of_selection = arguments.take("selection")](Session& session) {
        const World& world = session.game.world();
        show_census(session, of_selection ? world.cropped(session.selection()) : world);
    };
}

Destination& find_stop(Session& session, std::size_t number)
{
    if (!session.tour || session.tour->edit != session.game.moment().era->edit) {
        throw Error("there is no list for this board; first type clusters, top, census or end");
    }
    if (number > session.tour->stops.size()) {
        throw Error(fmt::format("the list has {}",
                                session.tour->stops.empty()
                                    ? "no entries"
                                    : fmt::format("entries 1 to {}", session.tour->stops.size())));
    }
    return session.tour->stops[number - 1];
}

Action parse_visit(Arguments& arguments)
{
    return [number = arguments.number("an entry's number", 1, 1'000'000)](Session& session) {
        Game& game = session.game;
        Destination& stop = find_stop(session, number);
        game.visit(session.tour->origin, stop.generation, stop.board, session.budget);
        session.tour->edit = game.moment().era->edit;
        const std::size_t turn = stop.visits++ % std::max<std::size_t>(stop.places.size(), 1);
        const auto place = stop.places.empty() ? std::nullopt : std::optional(stop.places[turn]);
        session.steer([&](ViewState& state) {
            state.view.follow = false;
            place ? state.view.fit(place->grown(1)) : state.fit(game.world());
        });
        if (place) {
            const std::size_t count = stop.places.size();
            session.note(fmt::format("{}{} at {}", stop.name,
                                     count > 1 ? fmt::format(" {} of {}", turn + 1, count) : "",
                                     session.look().cell(place->top_left())));
        }
        session.frontend.present(
            BoardNews{BoardNews::Occasion::visited, place.value_or(whole_plane)});
    };
}

constexpr auto insight_table = std::to_array<Command>({
    {.usage = "why [CELL]",
     .summary = "Explain what the next tick does to a cell",
     .details = "On the full screen it follows the cursor until Esc or F3 closes it.",
     .parse = parse_why},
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
                "file that holds several patterns, it names each.",
     .parse = parse_identify,
     .completes = Completes::pattern},
    {.usage = "census [selection]",
     .summary = "Count the objects that the board settles into",
     .details = "It runs a copy, so the game stays where it is.",
     .parse = parse_census,
     .keywords = "selection"},
    {.usage = "visit N",
     .summary = "Go to an entry of the last list",
     .details = "The game moves to that entry's generation, and undo returns. A census row leads "
                "to each of its objects in turn.",
     .parse = parse_visit},
    {.usage = "info",
     .summary = "Show the pattern's name, author and comments",
     .parse = without_arguments<show_notes>},
});

} // namespace

CommandGroup insight_commands() { return {"Insight", insight_table}; }

} // namespace life
