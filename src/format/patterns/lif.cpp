#include "life/format/patterns/plaintext.hpp"
#include "life/format/read_context.hpp"
#include "life/format/run_walker.hpp"
#include "life/format/text/directives.hpp"
#include "life/format/text/lines.hpp"
#include "life/format/writing.hpp"

#include <fmt/format.h>

// Life 1.05 is blocks of rows, and Life 1.06 a list of cells.

namespace life {
namespace {

std::size_t widest_coordinate(Coord first, Coord last)
{
    return std::max(std::to_string(first).size(), std::to_string(last).size());
}

/// "#Life 1.05" and the like.
bool has_life_signature(std::string_view text, std::string_view version)
{
    text = trimmed(text);
    return take_prefix(text, "#life") && has_prefix(text, version);
}

/// Whether '#P' comes before rows of '.' and '*', or Xlife's bare '#R' before a list of cells. An
/// Xlife file with no cells counts too if it includes other patterns.
bool has_block_directive(std::string_view text)
{
    bool positioned = false;
    bool listed = false;
    bool includes = false;
    while (!text.empty()) {
        std::string_view line = take_line(text);
        if (line.starts_with('#')) {
            positioned = positioned || split_directive(line).tag == 'P';
            listed = listed || line == "#R";
            includes = includes || is_xlife_structure(line);
        } else if (!line.empty()) {
            return (positioned && is_picture_row(line)) ||
                   (listed && take_integer(line) && take_integer(line) && line.empty());
        }
    }
    return includes;
}

/// Handles a '#' line that both versions have.
void read_life_directive(std::string_view line, ReadContext& context)
{
    const auto [tag, text] = split_directive(line);
    if (tag == 'N' && text.empty()) {
        context.set_rule("B3/S23", line);
    } else if (tag == 'D' || tag == 'C') {
        context.add_labelled_comment(text);
    } else if (!has_prefix(line, "#life")) {
        context.read_xlife_line(line);
    }
}

/// Life 1.05 has blocks, and may list cells too. Life 1.06 only lists cells.
void read_life(std::string_view text, bool has_blocks, ReadContext& context)
{
    WidePoint next_row;
    while (!text.empty()) {
        std::string_view line = take_line(text);
        context.pace(line);
        if (line.empty()) {
            continue;
        }
        if (line[0] != '#' && (!has_blocks || line[0] == '-' || is_decimal_digit(line[0]))) {
            context.builder(0).add_cell(clamp_point(context.take_point(line)));
            context.expect_line_end(line);
        } else if (line[0] != '#') {
            read_picture_row(line, next_row, context);
            ++next_row.y;
        } else if (!has_blocks || split_directive(line).tag != 'P') {
            read_life_directive(line, context);
        } else if (line.size() > 2) {
            line.remove_prefix(2);
            next_row = context.take_point(line);
            context.expect_line_end(line);
        }
    }
}

void write_life_106(const World& world, const Notes& notes, const WriteOptions& options,
                    std::string& out)
{
    out += "#Life 1.06\n";
    write_notes(notes, labelled_notes, out);
    const Rect bounds = world.cells.live().bounds().value_or(Rect{});
    const std::size_t longest_line = widest_coordinate(bounds.left, bounds.right) +
                                     widest_coordinate(bounds.top, bounds.bottom) + 2;
    const Wide most = out.size() + Wide{world.cells.live().population().saturated()} * longest_line;
    check_written_size(most, options);
    RunWalker walker(world.cells.live(), options);
    out.reserve(static_cast<std::size_t>(most));
    walker.for_each_run([&](Point start, unsigned length, unsigned /*state*/) {
        const fmt::format_int y(start.y);
        for (unsigned cell = 0; cell < length; ++cell) {
            const fmt::format_int x(start.x + cell);
            out.append(x.data(), x.size()).push_back(' ');
            out.append(y.data(), y.size()).push_back('\n');
        }
    });
}

} // namespace

const FileFormat life_105_format{
    .name = "Life 1.05",
    .listed_as = "Life 1.05 or 1.06",
    .recognise = {.signature = [](auto text) { return has_life_signature(text, "1.05"); },
                  .header = has_block_directive},
    .read = [](auto text, ReadContext& context) { read_life(text, true, context); },
};

const FileFormat life_106_format{
    .name = "Life 1.06",
    .listed_as = "",
    .extensions = {".lif", ".life"},
    .recognise = {.signature = [](auto text) { return has_life_signature(text, "1.06"); }},
    .read = [](auto text, ReadContext& context) { read_life(text, false, context); },
    .write = write_life_106,
    .loses = {.rule = true, .higher_states = true, .generation = true},
    .golly_warning = far_position_warning,
};

} // namespace life
