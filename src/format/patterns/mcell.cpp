#include "life/format/patterns/rle.hpp"
#include "life/format/text/lines.hpp"
#include "life/format/writing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// The values of an MCell file's settings, each empty if it is not given.
struct McellSettings {
    std::string_view game;
    std::string_view rule;
    std::string_view golly_rule;
    std::string_view board;
    std::string_view wrap;
};

McellSettings read_mcell_settings(std::string_view text, ReadContext& context)
{
    McellSettings settings;
    while (!text.empty()) {
        std::string_view line = take_line(text);
        context.options().budget.check();
        if (line.empty()) {
            continue;
        }
        if (line[0] != '#') {
            throw context.expected(line, "'#' at the start of the line");
        }
        const auto keep_first = [&](std::string_view prefix, std::string_view& value) {
            if (std::string_view rest = line; value.empty() && take_prefix(rest, prefix)) {
                value = trimmed(rest);
            }
        };
        keep_first("#game", settings.game);
        keep_first("#rule", settings.rule);
        keep_first("#golly", settings.golly_rule);
        keep_first("#board", settings.board);
        keep_first("#wrap", settings.wrap);
        if (const auto [tag, comment] = split_tag(line); tag == 'D') {
            context.add_labelled_comment(comment);
        }
    }
    return settings;
}

void set_mcell_rule(const McellSettings& settings, ReadContext& context)
{
    const std::string game = lower_case(settings.game);
    const bool known_game =
        game.empty() || game == "life" || game == "generations" || game == "larger than life";
    const bool rule_is_first =
        !settings.rule.empty() && settings.rule.data() < settings.golly_rule.data();
    if (!settings.golly_rule.empty() && !(known_game && rule_is_first)) {
        context.set_rule(settings.golly_rule);
    } else if (!known_game) {
        context.refuse_rule(settings.game, fmt::format("rules of the family '{}' are not supported",
                                                       settings.game));
    } else if (!settings.rule.empty()) {
        context.set_rule(settings.rule);
    }
}

Grid mcell_grid(const McellSettings& settings, const ReadContext& context)
{
    std::string_view size = settings.board;
    const auto take_side = [&] {
        const std::string_view start = size;
        const Wide side = take_integer(size).value_or(-1);
        if (side < 0 || side > Grid::max_side) {
            throw context.fault(
                start, fmt::format("a side of the board must be from 0 to {}", Grid::max_side));
        }
        return static_cast<Coord>(side);
    };
    Grid grid{settings.wrap == "1" ? Topology::torus : Topology::plane, take_side()};
    if (!take_prefix(size, "x")) {
        throw context.expected(size, "'x' between the board's sides");
    }
    grid.height = take_side();
    context.expect_line_end(size);
    return grid.bounded() ? grid : Grid{};
}

/// Along one axis, how far from the grid's edge a pattern that is `cells` long must start to be
/// centred.
Wide mcell_shift(Coord side, std::uint64_t cells)
{
    return side == 0 ? 0 : (Wide{side} + 1 - cells) >> 1;
}

void read_mcell(std::string_view text, ReadContext& context)
{
    const McellSettings settings = read_mcell_settings(text, context);
    set_mcell_rule(settings, context);
    if (!settings.board.empty()) {
        context.set_grid(mcell_grid(settings, context));
    }
    read_rle_body(text, {}, RleDialect::mcell, context);
    const Grid grid = context.grid();
    World& world = context.built_world();
    const std::optional<Rect> cells = world.bounds();
    if (!cells || (settings.board.empty() && grid.area().contains(*cells))) {
        return;
    }
    if (settings.board.empty()) {
        context.warn(fmt::format("the pattern was centred to fit the grid {}", grid.suffix()));
    }
    world = world.translated({mcell_shift(grid.width, cells->width()) - grid.width / 2,
                              mcell_shift(grid.height, cells->height()) - grid.height / 2});
}

/// Whether #BOARD and #WRAP can describe the grid.
bool is_mcell_board(const Grid& grid)
{
    return grid.bounded() && (grid == Grid{Topology::plane, grid.width, grid.height} ||
                              grid == Grid{Topology::torus, grid.width, grid.height});
}

/// The lines that name the rule: #GAME and #RULE if MCell knows it, and otherwise #GOLLY.
std::string mcell_rule_lines(const Rule& rule)
{
    const std::string name = rule.name();
    const std::size_t slash = name.find('/');
    if (slash == name.npos || name.find_first_not_of("BS/0123456789") != name.npos) {
        return fmt::format("#GOLLY {}\n", name);
    }
    if (rule.states() > 2) {
        return fmt::format("#GAME Generations\n#RULE {}\n", name);
    }
    return fmt::format("#GAME Life\n#RULE {}/{}\n", name.substr(slash + 2),
                       name.substr(1, slash - 1));
}

void write_mcell(const World& world, const Notes& notes, const WriteOptions& options,
                 std::string& out)
{
    const Grid& grid = world.rule.grid;
    out += "#MCell 4.20\n";
    if (is_mcell_board(grid)) {
        // Golly adds the board to a range rule only under this game.
        out += world.rule.cells().range() > 1 ? "#GAME Larger than Life\n" : "";
        out += fmt::format("{}#BOARD {}x{}\n#WRAP {:d}\n", mcell_rule_lines(world.rule.on({})),
                           grid.width, grid.height, grid.topology == Topology::torus);
    } else {
        out += mcell_rule_lines(world.rule);
    }
    write_notes(notes, labelled_notes, out);
    write_rle_body(world, world.bounds().value_or(Rect{}).top_left(), RleDialect::mcell, options,
                   out);
}

std::string mcell_grid_warning(const World& world, const FileFormat& /*format*/)
{
    const Grid& grid = world.rule.grid;
    const std::optional<Rect> cells = world.bounds();
    if (!cells || !grid.bounded() || is_mcell_board(grid) ||
        grid.area().contains(Point{cells->right - cells->left, cells->bottom - cells->top})) {
        return "";
    }
    return "Golly starts MCell's cells in the middle of this grid, where they do not fit; use RLE "
           "(.rle)";
}

} // namespace

const FileFormat mcell_format{
    .name = "MCell",
    .extensions = {".mcl"},
    .recognise = {.signature = [](auto text) { return has_prefix(trimmed(text), "#mcell"); }},
    .read = read_mcell,
    .write = write_mcell,
    .loses = {.position = true, .generation = true},
    .golly_warning = mcell_grid_warning,
};

} // namespace life
