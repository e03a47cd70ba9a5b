#include "life/analysis/objects/object_at.hpp"
#include "life/console/command_table.hpp"
#include "life/console/display/json.hpp"
#include "life/console/placing.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/object_words.hpp"
#include "life/console/replies/reactions.hpp"
#include "life/console/seeking.hpp"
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
    const std::vector<PatternForm> found =
        find_copies(without_markings(context.world()).cells, forms, context.budget());
    std::vector<Rect> copies;
    std::ranges::transform(found, std::back_inserter(copies),
                           [](const PatternForm& copy) { return copy.piece.frame; });

    Tour tour{context.game().moment()};
    const DisplayStyle look = context.look();
    Page page{"Find"};
    page.add_text(copies.empty() ? fmt::format("There is no {} by itself on the board.", name)
                                 : fmt::format("Found {}.", count_text(copies.size())),
                  look.surface.list_width);
    for (std::size_t i = 0; i < std::min(copies.size(), most_listed); ++i) {
        tour.stops.push_back({context.world().generation, context.world(), {copies[i]}, name});
        page.add({look.faint(fmt::format("{:>3}. ", i + 1)),
                  DisplayStyle::plain(place_line(found[i], as_word(name), look))},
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
        const auto copy_json = [&, word = as_word(name)](const PatternForm& copy) {
            return JsonObject()
                .box("bbox", copy.piece.frame)
                .text("command", place_line(copy, word, look));
        };
        page.json = JsonObject().list("found", found, copy_json).str();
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

constexpr auto finding_table = std::to_array<CommandSpec>({
    {.usage = "seek PATTERN [CELL] [RADIUS] [GOAL]",
     .summary = "Try a piece everywhere near a cell",
     .details = "Its middle goes on each cell within RADIUS (5 by default, 32 at most), in every "
                "orientation and phase. Choosing an outcome places the piece; Left and Right show "
                "the other ways to it. Without CELL it tries near the cursor, and without PATTERN "
                "the floating piece. Commas join several patterns, as in eater,block. GOAL is "
                "survives, for catalysts; makes OBJECT, for syntheses; or period N, for loops. "
                "If the piece is a spaceship, it is the board that must survive.",
     .parse = parse_seek,
     .completes = Completes::pattern,
     .keywords = "survives|makes|period",
     .takes_cells = true},
    {.usage = "find PATTERN",
     .summary = "Tour each copy of a pattern on the board",
     .details = "A copy may be in any phase and orientation, but no other cell may be within two "
                "of it. Each is given as the place line that would put it there.",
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
