#include "life/analysis/building/rewind.hpp"
#include "life/console/command_table.hpp"
#include "life/console/placing.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/replies/states.hpp"
#include "life/core/quantities.hpp"
#include "life/game/storage/game_files.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Takes turns and a phase from the end of the words.
Pose take_pose(Arguments& arguments)
{
    constexpr std::array<std::string_view, 5> words{"rot90", "rot180", "rot270", "flipx", "flipy"};
    Pose pose;
    std::vector<std::size_t> turns;
    for (bool phased = false;;) {
        if (const auto turn = arguments.trailing_choice(words)) {
            turns.insert(turns.begin(), *turn);
        } else if (const auto phase =
                       phased ? std::nullopt
                              : arguments.trailing_number("a phase", -max_coord, max_coord, "+-")) {
            pose.phase = *phase;
            phased = true;
        } else {
            break;
        }
    }
    for (const std::size_t turn : turns) {
        if (words[turn].starts_with("flip")) {
            pose.orientation =
                pose.orientation.then(words[turn] == "flipx" ? Turn::left_right : Turn::top_bottom);
            continue;
        }
        for (std::size_t quarter = 0; quarter <= turn; ++quarter) {
            pose.orientation = pose.orientation.then(Turn::clockwise);
        }
    }
    return pose;
}

ChangeAction place_action(const std::string& name, const std::optional<Point>& cell,
                          const Pose& pose)
{
    return [=](ChangeContext& context) {
        place_pattern(context, open_world(name, context.read_options()), cell, pose);
    };
}

Command parse_place(Arguments& arguments)
{
    const Pose pose = take_pose(arguments);
    const auto cell = arguments.trailing_cell();
    return place_action(arguments.rest("a pattern, such as glider"), cell, pose);
}

Command parse_library(Arguments& arguments)
{
    return [query = arguments.empty() ? "" : arguments.rest("")](QueryContext& context) {
        context.present(LibrarySearch{query, context.read_options().club});
    };
}

Command parse_paste(Arguments& arguments)
{
    return [cell = arguments.optional_cell()](ChangeContext& context) {
        std::optional<Piece> piece;
        context.steer([&](ViewContext& view) { piece = view.clipboard; });
        if (!piece) {
            throw Error("nothing has been copied; select something and copy it first");
        }
        float_or_land(context, FloatingPiece(*piece), cell, "paste");
    };
}

FloatingPiece floating_piece(const Context& context)
{
    const auto floating = context.view_state().floating;
    if (!floating) {
        throw Error("no paste is floating");
    }
    return *floating;
}

void replace_floating(ChangeContext& context, const FloatingPiece& piece)
{
    context.steer([&](ViewState& state) { state.floating = piece; });
}

/// The selected cells, or else all of them, run by themselves. The generation stays as it is.
void evolve_in_place(ChangeContext& context, Coord ticks)
{
    const auto area = context.view_state().selected();
    const World part = context.world().cropped(area.value_or(whole_plane));
    if (part.is_extinct()) {
        throw Error(area ? "there are no cells in the selection" : "there are no cells to evolve");
    }
    if (part.mutation.on()) {
        throw Error("evolve cannot keep the ages of cells; turn mutation off, or use step");
    }
    if (part.rule.alternates() && ticks % 2 != 0) {
        throw Error(
            "under this rule the background alternates, so the number of ticks must be even");
    }
    const std::uint64_t distance = std::abs(ticks);
    const auto place_text = [look = context.look()](Point cell) { return look.cell(cell); };
    World evolved = part;
    evolved.cells = ticks < 0
                        ? rewound(part, distance, context.engine(), context.budget(), place_text)
                        : advanced(part, distance, context.engine(), context.budget()).cells;
    // The markings that it leaves on its way must not replace live cells.
    const Pattern others = context.world().living() - part.living();
    const Cells cells = evolved.cells.painted(others - evolved.living(), 0);
    const Rect frame = evolved.live_bounds().value_or(*part.bounds());
    context.apply(
        change::PlacePiece{.name = "evolve",
                           .piece = {part.rule.on({}), cells, cells.bounds().value_or(frame),
                                     context.game().era().board},
                           .erased = part.cells.occupied()});
    context.steer([&](ViewState& state) {
        state.select(area && !area->contains(frame) ? frame : area);
        if (!area && !state.view.visible().contains(frame)) {
            state.fit(context.world());
        }
    });
    context.echo(fmt::format("{} the {} by {}.", ticks < 0 ? "Rewound" : "Advanced",
                             area ? "selection" : "board", counted(distance, "tick")));
    if (!(others & cells.occupied()).empty()) {
        context.warn("it has landed on other cells; undo takes it back");
    }
}

Command parse_evolve(Arguments& arguments)
{
    const Coord ticks =
        arguments.empty() ? 1 : arguments.number("a number of ticks", -max_coord, max_coord);
    return [ticks](ChangeContext& context) {
        auto piece = context.view_state().floating;
        if (!piece) {
            return evolve_in_place(context, ticks);
        }
        piece->evolve(ticks, context.world().rule, context.engine(), context.budget());
        replace_floating(context, *piece);
    };
}

Command parse_convert(Arguments& arguments)
{
    const std::string from =
        lower_case(arguments.word("the state to change, by its number or name"));
    return [from,
            to = lower_case(arguments.word("the state to change it to"))](ChangeContext& context) {
        const Rule& rule = context.world().rule;
        const unsigned old_state = state_called(from, rule);
        const unsigned new_state = state_called(to, rule);
        const Rect area = old_state == 0 ? context.selection() : context.selection_or_all();
        const Cells cells = context.world().cropped(area).cells;
        const Pattern changed =
            old_state == 0   ? Pattern::filled(area).cropped(rule.grid.area()) - cells.occupied()
            : old_state == 1 ? cells.live()
                             : cells.in_state(old_state);
        if (!changed.empty() && new_state != old_state) {
            context.apply(change::SetCells{
                .name = "convert", .drawn = changed, .state = new_state, .credit = Credit::keep});
        }
        context.echo(fmt::format("Converted {} to {}.", counted(changed.population(), "cell"),
                                 state_text(rule, new_state)));
    };
}

Command turn_command(Turn turn)
{
    return [turn](ChangeContext& context) {
        if (auto floating = context.view_state().floating) {
            floating->turn(turn);
            replace_floating(context, *floating);
            return;
        }
        const Rect area = context.selection();
        const Piece piece = turned(piece_from(context.world(), area), turn);
        context.apply(change::PlacePiece{
            .name = "the turn", .piece = piece, .erased = Pattern::filled(area)});
        context.steer([&](ViewState& state) { state.select(piece.frame); });
    };
}

Command parse_rotate(Arguments& arguments)
{
    return turn_command(arguments.empty() || arguments.choice({"right", "left"}) == 0
                            ? Turn::clockwise
                            : Turn::anticlockwise);
}

Command parse_flip(Arguments& arguments)
{
    return turn_command(arguments.empty() || arguments.choice({"horizontal", "vertical"}) == 0
                            ? Turn::left_right
                            : Turn::top_bottom);
}

void undo_change(ChangeContext& context)
{
    context.echo("Undid " + context.apply(change::Undo{}) + '.');
}
void redo_change(ChangeContext& context)
{
    context.echo("Redid " + context.apply(change::Redo{}) + '.');
}

constexpr auto editing_table = std::to_array<CommandSpec>({
    {.usage = "place PATTERN [CELL] [TURN] [+N]",
     .summary = "Add a pattern to the board",
     .details = "It first runs N ticks, and is then turned by rot90 (clockwise), rot180, rot270, "
                "flipx (left for right) or flipy, or by several in order. Its top-left lands at "
                "CELL, or at the cursor. On the full screen, without CELL, it floats until you "
                "drop it.",
     .parse = parse_place,
     .completes = Completes::pattern,
     .takes_cells = true},
    {.usage = "library [WORD]", .summary = "Browse the pattern library", .parse = parse_library},
    {.usage = "paste [CELL]",
     .summary = "Add what was copied, as place does",
     .parse = parse_paste,
     .takes_cells = true},
    {.usage = "rotate [right|left]",
     .summary = "Turn the floating paste or the selection",
     .parse = parse_rotate,
     .keywords = "right|left"},
    {.usage = "flip [horizontal|vertical]",
     .summary = "Mirror the floating paste or the selection",
     .parse = parse_flip,
     .keywords = "horizontal|vertical"},
    {.usage = "evolve [N]",
     .summary = "Run the paste, selection or board in place",
     .details =
         "It runs alone for N ticks, and the generation stays. A negative N rewinds separate "
         "still lifes, oscillators and spaceships, or names two that would collide. A "
         "floating paste also goes back as far as it was advanced.",
     .parse = parse_evolve},
    {.usage = "convert FROM TO",
     .summary = "Change one state to another",
     .details = "It works in the selection, or else on the whole board. A state is a number or a "
                "name, as for pen. After rule history, convert 1 3 marks the live cells.",
     .parse = parse_convert},
    {.usage = "drop", .summary = "Land the floating paste", .parse = without_arguments<drop_piece>},
    {.usage = "undo",
     .summary = "Take back the last edit, load, rule or run",
     .parse = without_arguments<undo_change>},
    {.usage = "redo",
     .summary = "Take back the last undo",
     .parse = without_arguments<redo_change>},
});

} // namespace

void drop_piece(ChangeContext& context)
{
    const Point cursor = context.cursor();
    land_piece(context, floating_piece(context).centred_on(cursor), "paste");
}

Command place_command(const std::string& name) { return {place_action(name, {}, {})}; }

CommandGroup editing_commands() { return {"Editing", editing_table}; }

} // namespace life
