#include "life/console/command_table.hpp"
#include "life/console/contests/referee.hpp"
#include "life/console/loading.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/states.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/core/text.hpp"
#include "life/render/palette.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>

namespace life {
namespace {

struct TypedCells {
    Pattern cells;
    Point last;
};

TypedCells take_cells(Arguments& arguments, Point (Arguments::*take)())
{
    PatternBuilder builder;
    Point last;
    do {
        builder.add_cell(last = (arguments.*take)());
    } while (!arguments.empty());
    return {builder.build(), last};
}

unsigned pen_of(const Context& context) { return context.view_state().pen(context.world().rule); }

std::string population_news(const World& world)
{
    return counted(world.population(), colours_by_state(world.rule) ? "cell" : "live cell") + '.';
}

std::string cell_news(const World& world, Point cell, const DisplayStyle& look)
{
    const unsigned state = world.cells.state_at(cell);
    const std::string plain = state == 0 ? "dead" : "alive";
    return fmt::format(
        "{} is now {}.", look.cell(cell),
        state > 1 || colours_by_state(world.rule) ? "in " + state_text(world.rule, state) : plain);
}

/// The full screen shows the change by itself, and takes its cursor there.
void tell_of_cells(ChangeContext& context, Point last, std::string news)
{
    if (context.on_screen()) {
        context.steer([&](ViewState& state) { state.view.put_cursor(last); });
    } else {
        context.echo(std::move(news));
    }
}

void toggle_cells(ChangeContext& context, const Pattern& cells, Point last)
{
    if (context.duel()) {
        return move_in_duel(context, cells);
    }
    const unsigned pen = pen_of(context);
    const Pattern erased = erased_by_toggle(context.world(), cells, pen);
    context.apply(change::SetCells{"toggle", erased, cells - erased, pen});
    tell_of_cells(context, last,
                  cells.population() > 1 ? population_news(context.world())
                                         : cell_news(context.world(), last, context.look()));
}

/// The given live cells that a lesson or puzzle lets the player take away.
Pattern removable_cells(const Context& context)
{
    const auto attempt = context.attempt();
    if (!attempt || attempt->step().awaits != Awaits::cells ||
        !context.world().generation.is_zero()) {
        return {};
    }
    return context.world().cells.live() & attempt->step().board->cells.live() &
           attempt->step().area;
}

Command parse_cells(Arguments& arguments)
{
    return [typed = take_cells(arguments, &Arguments::quadrant_cell)](ChangeContext& context) {
        if (context.duel()) {
            return toggle_cells(context, typed.cells, typed.last);
        }
        const Pattern erased = typed.cells & removable_cells(context);
        context.apply(
            change::SetCells{"the new cells", erased, typed.cells - erased, pen_of(context)});
        tell_of_cells(context, typed.last, population_news(context.world()));
    };
}

Command parse_toggle(Arguments& arguments)
{
    if (arguments.empty()) {
        return toggle_command(std::nullopt);
    }
    return [typed = take_cells(arguments, &Arguments::cell)](ChangeContext& context) {
        toggle_cells(context, typed.cells, typed.last);
    };
}

Command parse_kill(Arguments& arguments)
{
    return [cells = take_cells(arguments, &Arguments::cell).cells](ChangeContext& context) {
        if (!context.world().rule.grid.area().contains(*cells.bounds())) {
            throw Error("that cell is outside the board");
        }
        context.apply(change::SetCells{"kill", cells});
    };
}

ChangeAction draw_action(const Pattern& line, bool erases, bool continues)
{
    return [=](ChangeContext& context) {
        context.apply(change::SetCells{.name = "draw",
                                       .drawn = line.cropped(context.world().rule.grid.area()),
                                       .state = erases ? 0 : pen_of(context),
                                       .continues = continues});
    };
}

Command parse_draw(Arguments& arguments)
{
    const Point from = arguments.cell();
    const Pattern line = line_between(from, arguments.cell());
    return draw_action(line, arguments.take("dead"), false);
}

Command parse_pen(Arguments& arguments)
{
    return [text = arguments.empty() ? "" : lower_case(arguments.rest("a state"))](
               ViewContext& context) {
        const World& world = context.game.world();
        ViewState& state = context.state;
        if (text.empty()) {
            context.reply = states_page(world.rule, state.pen(world.rule), context.look());
        } else if (text == "next") {
            state.chosen_pen = {(state.pen(world.rule) + 1) % world.rule.states(), world.rule};
        } else {
            state.chosen_pen = {text == "here" ? world.cells.state_at(state.view.cursor)
                                               : state_called(text, world.rule),
                                world.rule};
        }
    };
}

void clear_board(ChangeContext& context)
{
    start_afresh(context, {"clear", {context.world().rule, context.world().mutation}});
    context.apply(change::Stop{});
    context.echo("Cleared. Undo brings it back.");
}

void clear_envelope(ChangeContext& context)
{
    context.apply(change::ClearEnvelope{});
    context.echo("Cleared the envelope.");
}

Command parse_clear(Arguments& arguments)
{
    return arguments.take("envelope") ? clear_envelope : clear_board;
}

struct RandomFill {
    double percent = 35;
    /// Empty for a new one each time.
    std::string seed;

    static RandomFill take(Arguments& arguments)
    {
        RandomFill soup;
        soup.percent = arguments.next_is_number() ? arguments.percent() : soup.percent;
        soup.seed = arguments.empty() ? "" : arguments.word("a seed");
        return soup;
    }

    /// Has `use` put the cells on the board. Then says their seed, so that they can be had again.
    void deal(ChangeContext& context, const Rect& area,
              const std::function<void(const Pattern&)>& use) const
    {
        const std::string used = seed.empty() ? fresh_seed() : seed;
        use(random_pattern(area, percent, stable_hash(used), context.engine().memory_limit));
        context.note(fmt::format("Random {} at {}%, seed {}.", dimensions(area), percent, used));
    }
};

Command parse_random(Arguments& arguments)
{
    const bool sized =
        arguments.next_is_number() && arguments.peek().find('x') != std::string::npos;
    const auto size = sized ? std::optional(arguments.size()) : std::nullopt;
    return [size, soup = RandomFill::take(arguments)](ChangeContext& context) {
        const World empty{context.world().rule, context.world().mutation};
        const Grid& grid = empty.rule.grid;
        const Point chosen = size.value_or(
            Point{grid.width != 0 ? grid.width : 64, grid.height != 0 ? grid.height : 36});
        const Rect area = Rect::centred(chosen.x, chosen.y);
        if (!grid.area().contains(area)) {
            throw Error(fmt::format("{} is larger than the {}x{} board", dimensions(area),
                                    grid.width, grid.height));
        }
        soup.deal(context, area, [&](const Pattern& cells) {
            context.apply(change::Replace{"random", with_cells(empty, cells)});
        });
        context.steer([&](ViewState& state) { state.fit(context.world(), area); });
    };
}

Command parse_fill(Arguments& arguments)
{
    return [soup = RandomFill::take(arguments)](ChangeContext& context) {
        const World& world = context.world();
        const auto area = overlap(context.selection(), world.rule.grid.area());
        if (!area) {
            throw Error("the selection is outside the board");
        }
        const Pattern whole = Pattern::filled(*area);
        const bool replaces_all = without_cells(world, whole).is_extinct();
        soup.deal(context, *area, [&](const Pattern& cells) {
            context.apply(change::SetCells{"fill", whole, cells, pen_of(context),
                                           replaces_all ? Credit::drop : Credit::keep});
        });
    };
}

constexpr auto cell_table = std::to_array<CommandSpec>({
    {.usage = "Q,X,Y ...",
     .summary = "Make cells live",
     .details = "Q is the quadrant, from 1 in the north-east anticlockwise to 4; X and Y count "
                "outwards from 0. In a lesson or puzzle, typing a given live cell of the shaded "
                "area removes it.",
     .parse = parse_cells},
    {.usage = "toggle [CELL ...]",
     .summary = "Flip cells, or the one at the cursor",
     .parse = parse_toggle,
     .takes_cells = true},
    {.usage = "kill CELL ...",
     .summary = "Make cells dead",
     .parse = parse_kill,
     .takes_cells = true},
    {.usage = "draw CELL CELL [dead]",
     .summary = "Draw a straight line, or erase along one",
     .parse = parse_draw,
     .keywords = "dead",
     .takes_cells = true},
    {.usage = "pen STATE",
     .summary = "Choose the state that is drawn",
     .details = "Typed cells, toggle, draw, fill and the mouse use it. STATE is a number, a name, "
                "next, or here for the state at the cursor. Alone, it lists the rule's states.",
     .parse = parse_pen,
     .keywords = "next|here"},
    {.usage = "clear [envelope]",
     .summary = "Empty the board",
     .details = "Under a History or Super rule, clear envelope forgets where cells have been.",
     .parse = parse_clear,
     .keywords = "envelope"},
    {.usage = "random [WxH] [PERCENT] [SEED]",
     .summary = "Replace the board with random cells",
     .details = "The default is 35% of a bounded board, or of 64x36 cells around the origin. A "
                "seed is any word, and gives the same board on every machine.",
     .parse = parse_random},
    {.usage = "fill [PERCENT] [SEED]",
     .summary = "Fill the selection at random",
     .parse = parse_fill},
});

} // namespace

Command toggle_command(const std::optional<Point>& cell)
{
    return [cell](ChangeContext& context) {
        const Point chosen = cell.value_or(context.cursor());
        toggle_cells(context, Pattern().with_cell(chosen), chosen);
    };
}

Command stroke_command(Point from, Point to, bool erases)
{
    return {draw_action(line_between(from, to), erases, true)};
}

Command pen_command(unsigned state)
{
    return {[state](ViewContext& context) {
        // The list that offered it may have been made under another rule.
        const Rule& rule = context.game.world().rule;
        context.state.chosen_pen = {std::min<unsigned>(state, rule.states() - 1), rule};
    }};
}

void ask_for_cell_to_toggle(ViewContext& context)
{
    context.reply = prompt_for("toggle", "Which cell? Type it as quadrant,x,y.");
}

CommandGroup cell_commands() { return {"Cells", cell_table}; }

} // namespace life
