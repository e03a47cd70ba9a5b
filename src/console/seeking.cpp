#include "life/console/seeking.hpp"

#include "life/analysis/objects/names.hpp"
#include "life/console/command_table.hpp"
#include "life/console/loading.hpp"
#include "life/console/placing.hpp"
#include "life/console/replies/reactions.hpp"
#include "life/core/text.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/system/files.hpp"
#include "life/system/folders.hpp"
#include "life/world/markings.hpp"

namespace life {
namespace {

/// What the words of the command ask for.
struct SeekWords {
    /// None stands for the floating piece.
    std::vector<std::string> names;
    std::optional<Point> cell;
    Coord radius = usual_seek_radius;
    SeekGoal goal;
    /// What is to be made.
    std::optional<std::string> object;
};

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
ChangeAction land_action(const std::shared_ptr<const Moment>& tried, const Piece& piece)
{
    return [=](ChangeContext& context) {
        if (context.game().era().edit != tried->era->edit) {
            throw Error("the board has been edited since it was tried; seek again");
        }
        context.apply(change::Visit{*tried, tried->world.generation, tried->world});
        land_piece(context, piece, "place");
    };
}

Cells cells_to_seek_with(const World& world)
{
    const Piece piece = piece_from(without_markings(world));
    if (piece.cells.has_higher_states()) {
        throw Error("seek needs a two-state pattern, but this one is for " + piece.rule.name());
    }
    return piece.cells;
}

/// An object goes by the name that a census gives it, or else as any pattern does.
Cells object_called(const std::string& name, const Context& context)
{
    for (const NamedCode& object : name_tables().objects) {
        if (folded_name(object.name) == folded_name(name)) {
            return decode_apgcode(object.code);
        }
    }
    return cells_to_seek_with(open_world(name, context.read_options()).world);
}

/// Moves the view to the placements, and zooms out if the list would leave no room for them.
void show_beside_list(ViewContext& context, const List& list)
{
    Rect area = list.ways.front().front().piece.frame;
    for (const std::vector<PieceChoice>& ways : list.ways) {
        for (const PieceChoice& way : ways) {
            area = hull(area, way.piece.frame);
        }
    }
    View& view = context.state.view;
    const int columns = view.columns;
    view.columns = std::max(context.surface.width - context.surface.list_width, 1);
    view.fit(area, view.level());
    view.columns = columns;
    view.go_to(area.centre());
}

void seek_pieces(QueryContext& context, const SeekWords& words)
{
    if (context.attempt() || context.duel()) {
        throw Error("seek would give the answer away; it works again once you leave");
    }
    const ViewState state = context.view_state();
    SeekRequest request{.board = without_markings(context.world()),
                        .centre = words.cell.value_or(state.view.cursor),
                        .radius = words.radius,
                        .needs_clear_bounds = context.settings().paste == PasteMode::copy,
                        .goal = words.goal};
    std::vector<std::string> patterns;
    // A comma may also be a part of one file's name.
    const std::string whole = joined(words.names, ",");
    const bool is_one_file =
        words.names.size() > 1 && kind_of_file(expand_home(whole)) == FileKind::regular;
    for (const std::string& name : is_one_file ? std::vector{whole} : words.names) {
        request.pieces.push_back(
            cells_to_seek_with(open_world(name, context.read_options()).world));
        patterns.push_back(as_word(name));
    }
    if (words.names.empty()) {
        if (!state.floating) {
            throw Error("expected a pattern to try, as in seek eater, since none is floating");
        }
        request.pieces.push_back(cells_to_seek_with(state.floating->world()));
        patterns.push_back(piece_as_word(piece_from(without_markings(state.floating->world()))));
    }
    if (context.world().is_extinct()) {
        throw Error("the board is empty, so there is nothing for the piece to meet");
    }
    if (words.object) {
        request.goal = goal_of_making(
            {.rule = request.board.rule.on({}), .cells = object_called(*words.object, context)},
            context.engine(), context.budget());
    }
    const SeekResult result = seek(request, context.engine(), context.budget());
    const auto land = [tried = std::make_shared<const Moment>(context.game().moment())](
                          const Piece& placed) { return land_action(tried, placed); };
    List list = seek_list(result, request, patterns, land, context.look());
    if (!result.outcomes.empty() && context.can_steer()) {
        context.steer([&](ViewContext& view) { show_beside_list(view, list); });
    }
    context.present(result.outcomes.empty() ? Reply(list.page) : std::move(list));
}

void take_goal(Arguments clause, SeekWords& words)
{
    constexpr Coord longest_period = 1'000'000;
    if (clause.take("survives")) {
        words.goal.kind = SeekGoal::Kind::survives;
    } else if (clause.take("makes")) {
        words.object = clause.rest("an object, such as pentadecathlon");
    } else if (clause.take("period")) {
        words.goal.kind = SeekGoal::Kind::period;
        words.goal.period = clause.number("a period", 1, longest_period);
    }
    clause.expect_end();
}

} // namespace

Command parse_seek(Arguments& arguments)
{
    if (arguments.empty()) {
        return [](QueryContext& context) {
            context.can_steer() && !context.view_state().floating
                ? context.present(prompt_for("seek"))
                : seek_pieces(context, {});
        };
    }
    SeekWords words;
    take_goal(arguments.trailing_clause({"survives", "makes", "period"}), words);
    words.radius = arguments.trailing_number("a radius", 0, max_seek_radius).value_or(words.radius);
    const bool floating = arguments.empty() || arguments.next_is_cell();
    words.cell = floating ? arguments.optional_cell() : arguments.trailing_cell();
    if (!floating) {
        words.names = arguments.list("a pattern");
    }
    return [words](QueryContext& context) { seek_pieces(context, words); };
}

} // namespace life
