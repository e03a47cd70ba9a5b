#include "life/analysis/objects/object_at.hpp"
#include "life/console/command_table.hpp"
#include "life/console/display/json.hpp"
#include "life/console/placing.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/object_words.hpp"
#include "life/console/replies/reactions.hpp"
#include "life/console/visiting.hpp"
#include "life/core/text.hpp"
#include "life/game/storage/game_files.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

void list_marks(ViewContext& context)
{
    const auto& marks = context.state.view.marks;
    Page page{"Marks"};
    for (const auto& [name, cell] : marks) {
        page.add({context.look().accent(name), {" at " + context.look().cell(cell)}},
                 goto_command(name));
    }
    const auto mark_json = [](const std::pair<const std::string, Point>& mark) {
        return JsonObject()
            .text("name", mark.first)
            .integer("x", mark.second.x)
            .integer("y", mark.second.y)
            .str();
    };
    if (marks.empty()) {
        page = Page::saying("There are no marks. Type mark NAME to make one at the cursor.");
    }
    page.json = JsonObject().list("marks", marks, mark_json).str();
    context.reply = marks.empty() ? Reply(page) : List{List::Kind::places, page};
}

Command parse_mark(Arguments& arguments)
{
    if (arguments.empty()) {
        return list_marks;
    }
    const bool like_cell = arguments.next_is_number();
    const std::string name = lower_case(arguments.word("a name"));
    if (like_cell || !View::is_mark_name(name)) {
        arguments.fail(fmt::format("expected a name: one word of up to {} letters and digits, "
                                   "which starts with a letter",
                                   View::longest_mark_name));
    }
    const bool removes = arguments.take("none");
    return [=, cell = removes ? std::nullopt : arguments.optional_cell()](ViewContext& context) {
        View& view = context.state.view;
        if (removes) {
            view.mark(name);
            view.marks.erase(name);
        } else if (view.marks.size() < View::most_marks || view.marks.contains(name)) {
            view.marks[name] = cell.value_or(view.cursor);
        } else {
            throw Error(fmt::format("there can be {} marks at most; mark NAME none removes one",
                                    View::most_marks));
        }
        context.echo(removes ? "Removed the mark."
                             : fmt::format("Marked {}; goto {} returns there.",
                                           context.look().cell(view.mark(name)), name));
    };
}

void find_pattern(QueryContext& context, const std::string& name)
{
    constexpr std::size_t most_listed = 200;
    const Piece piece =
        piece_from(without_markings(open_world(name, context.read_options()).world));
    const World alone = piece_alone(piece, context.world().rule);
    const auto cycle = find_cycle(alone, context.engine(), context.budget());
    const auto forms =
        forms_of(cycle ? cycle->phases : std::vector{alone.cells}, alone.rule, context.budget());
    const std::vector<Rect> copies =
        find_copies(without_markings(context.world()).cells, forms, context.budget());

    Tour tour{context.game().moment()};
    const DisplayStyle look = context.look();
    Page page{"Find"};
    page.add_text(copies.empty() ? fmt::format("There is no {} by itself on the board.", name)
                                 : fmt::format("Found {}.", count_text(copies.size())),
                  look.surface.list_width);
    for (std::size_t i = 0; i < std::min(copies.size(), most_listed); ++i) {
        tour.stops.push_back({context.world().generation, context.world(), {copies[i]}, name});
        page.add({look.faint(fmt::format("{:>3}. ", i + 1)), {look.cell(copies[i].top_left())}},
                 visit_command(i + 1));
    }
    if (copies.size() > most_listed) {
        // One last entry leads to all the others in turn.
        tour.stops.push_back({context.world().generation,
                              context.world(),
                              {copies.begin() + most_listed, copies.end()},
                              name});
        page.add({look.faint(fmt::format("{:>3}. ", most_listed + 1)), {"the others, in turn"}},
                 visit_command(most_listed + 1));
    }
    if (look.surface.json) {
        const auto copy_json = [](const Rect& box) { return JsonObject().box("bbox", box).str(); };
        page.json = JsonObject().list("found", copies, copy_json).str();
    }
    context.present(copies.empty() ? Reply(page) : List{List::Kind::places, page});
    if (!copies.empty() && context.can_steer()) {
        show_next_place(context, tour.stops.front());
    }
    set_tour(context, std::move(tour));
}

Command parse_find(Arguments& arguments)
{
    return [name = arguments.rest("a pattern, such as glider")](QueryContext& context) {
        find_pattern(context, name);
    };
}

/// The selection, the object at the cursor, or else the whole board.
World cells_to_track(const Context& context)
{
    const World world = without_markings(context.world());
    const ViewState state = context.view_state();
    if (const auto area = state.selected()) {
        return world.cropped(*area);
    }
    const Pattern object =
        object_at(world, state.view.cursor, Streams::separate, context.engine(), context.budget());
    return object.empty() ? world
                          : world.mapped([&](const Pattern& plane) { return object & plane; });
}

void start_tracking(QueryContext& context)
{
    const World ship = cells_to_track(context);
    const auto cycle = find_cycle(ship, context.engine(), context.budget());
    if (!cycle || cycle->shift == Point{}) {
        throw Error("there is no spaceship at the cursor; follow keeps the whole pattern in view");
    }
    Rect place = *ship.cells.bounds();
    for (const Cells& phase : cycle->phases) {
        place = hull(place, *phase.bounds());
    }
    context.steer([&](ViewState& state) {
        state.select(std::nullopt);
        if (!state.view.aimed || !state.view.visible().contains(place)) {
            state.view.go_to(ship.cells.bounds()->centre());
        }
        state.view.follow = false;
        state.tracking = {cycle->shift, cycle->period(), ship.generation, place};
    });
    const std::string name = common_name(ship.cells.live(), ship.rule);
    context.echo(fmt::format("Tracking the {}, which flies {}.", name.empty() ? "spaceship" : name,
                             heading_of(cycle->shift)));
}

Command parse_track(Arguments& arguments)
{
    return [on = arguments.on_or_off()](QueryContext& context) {
        if (on.value_or(!context.view_state().tracking)) {
            start_tracking(context);
        } else {
            context.steer([](ViewState& state) { state.tracking.reset(); });
            context.echo("No longer tracking.");
        }
    };
}

/// The cells of a two-state piece as one word, which `place` takes for a pattern.
std::string piece_as_word(const Piece& piece)
{
    const std::string rle = write_pattern(piece.moved_to({}).world(), {}).bytes;
    std::string word;
    for (const std::string_view line : split(rle, '\n')) {
        word += line.starts_with('#') || line.starts_with('x') ? "" : line;
    }
    return word;
}

/// An outcome holds only for the moment that was tried, so a game that has run on goes back to it.
ChangeAction land_action(const Moment& tried, const Piece& piece)
{
    return [=](ChangeContext& context) {
        if (context.game().era().edit != tried.era->edit) {
            throw Error("the board has been edited since it was tried; seek again");
        }
        context.apply(change::Visit{tried, tried.world.generation, tried.world});
        land_piece(context, piece, "place");
    };
}

/// Without a name, it takes the floating piece.
void seek_piece(QueryContext& context, const std::string& name, const std::optional<Point>& cell,
                Coord radius)
{
    if (context.attempt() || context.duel()) {
        throw Error("seek would give the answer away; it works again once you leave");
    }
    const ViewState state = context.view_state();
    if (name.empty() && !state.floating) {
        throw Error("expected a pattern to try, as in seek eater, since none is floating");
    }
    const Piece piece = piece_from(without_markings(
        name.empty() ? state.floating->world() : open_world(name, context.read_options()).world));
    if (piece.cells.has_higher_states()) {
        throw Error("seek needs a two-state pattern, but this one is for " + piece.rule.name());
    }
    if (context.world().is_extinct()) {
        throw Error("the board is empty, so there is nothing for the piece to meet");
    }
    const Point centre = cell.value_or(state.view.cursor);
    const World board = without_markings(context.world());
    const SeekResult result =
        seek({board, piece.cells, centre, radius, context.settings().paste == PasteMode::copy},
             context.engine(), context.budget());
    List list{List::Kind::places,
              seek_page(
                  result, board, name.empty() ? piece_as_word(piece) : as_word(name),
                  [&](const Piece& placed) { return land_action(context.game().moment(), placed); },
                  context.look())};
    for (const SeekOutcome& outcome : result.outcomes) {
        FloatingPiece& placed = list.pieces.emplace_back(outcome.placement.piece);
        placed.phase = outcome.placement.phase;
        placed.orientation = outcome.placement.orientation;
    }
    if (!result.outcomes.empty() && context.can_steer()) {
        context.steer([&](ViewState& steered) { steered.view.go_to(centre); });
    }
    context.present(result.outcomes.empty() ? Reply(list.page) : list);
}

Command parse_seek(Arguments& arguments)
{
    if (arguments.empty()) {
        return [](QueryContext& context) {
            context.can_steer() && !context.view_state().floating
                ? context.present(prompt_for("seek"))
                : seek_piece(context, "", std::nullopt, usual_seek_radius);
        };
    }
    const auto radius = arguments.trailing_number("a radius", 0, max_seek_radius);
    const bool floating = arguments.empty() || arguments.next_is_cell();
    const auto cell = floating ? arguments.optional_cell() : arguments.trailing_cell();
    return [=, name = floating ? "" : arguments.rest("")](QueryContext& context) {
        seek_piece(context, name, cell, radius.value_or(usual_seek_radius));
    };
}

constexpr auto finding_table = std::to_array<CommandSpec>({
    {.usage = "seek PATTERN [CELL] [RADIUS]",
     .summary = "Try a piece everywhere near a cell",
     .details = "Its middle goes on each cell within RADIUS (5 by default, 32 at most), in every "
                "orientation and phase. Choosing an outcome places the piece. Without CELL it "
                "tries near the cursor, and without PATTERN the floating piece.",
     .parse = parse_seek,
     .completes = Completes::pattern,
     .takes_cells = true},
    {.usage = "find PATTERN",
     .summary = "Tour each copy of a pattern on the board",
     .details = "A copy may be in any phase and orientation, but no other cell may be within two "
                "of it.",
     .parse = parse_find,
     .completes = Completes::pattern},
    {.usage = "track [on|off]",
     .summary = "Move the view with the spaceship at the cursor",
     .details = "It takes the selection if there is one, and ends when the spaceship is gone.",
     .parse = parse_track,
     .keywords = "on|off"},
    {.usage = "mark NAME [CELL|none]",
     .summary = "Name the cursor's place, for goto",
     .details = "Alone, it lists the marks. A saved game keeps them.",
     .parse = parse_mark,
     .takes_cells = true},
});

} // namespace

CommandGroup finding_commands() { return {"Finding", finding_table}; }

} // namespace life
