#include "life/console/command_table.hpp"
#include "life/console/placing.hpp"
#include "life/console/ready_commands.hpp"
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

Command parse_evolve(Arguments& arguments)
{
    const Coord ticks =
        arguments.empty() ? 1 : arguments.number("a number of ticks", -max_coord, max_coord);
    return [ticks](ChangeContext& context) {
        FloatingPiece piece = floating_piece(context);
        piece.evolve(ticks, context.world().rule, context.engine(), context.budget());
        replace_floating(context, piece);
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
     .summary = "Advance the floating paste by N ticks",
     .details = "N may be negative, for a periodic piece or as far as it was advanced.",
     .parse = parse_evolve},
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
