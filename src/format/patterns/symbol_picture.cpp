#include "life/format/patterns/picture_layout.hpp"
#include "life/format/read_context.hpp"
#include "life/format/text/fields.hpp"
#include "life/format/text/symbol_row.hpp"

#include <fmt/format.h>

namespace life {

// A picture in any two symbols, as people draw them and programs and spreadsheets write them.
namespace {

std::string quoted_symbol(char32_t symbol)
{
    return "'" + printable(encode_utf8({&symbol, 1})) + "'";
}

/// With two symbols, spaces only pad the cells. With one, they are the dead cells.
bool spaces_are_cells(const PictureLayout& layout)
{
    return layout.symbols[1].code == 0 && layout.has_spaces && layout.live_symbol() != 0;
}

void keep_picture_notes(std::string_view text, ReadContext& context)
{
    while (!text.empty()) {
        std::string_view line = take_line(text);
        context.pace(line);
        line = line.substr(0, line.find_last_not_of(",; \t") + 1);
        if (line.starts_with('#')) {
            context.add_tagged_note(line);
        } else if (!line.empty()) {
            context.add_labelled_comment(trimmed(line.substr(line[0] == '!' ? 1 : 0)));
        }
    }
}

void read_symbol_row(std::string_view line, Coord y, const PictureLayout& layout,
                     ReadContext& context)
{
    const char32_t live = layout.live_symbol();
    SymbolRow row(line);
    const bool blanks_count = row.separator() != 0 || spaces_are_cells(layout);
    Coord x = 0;
    while (const std::optional<char32_t> symbol = row.next()) {
        context.pace(row.rest());
        if (*symbol == live) {
            context.builder(0).add_cell({x, y});
        }
        x += *symbol != SymbolRow::blank || blanks_count ? 1 : 0;
    }
}

void read_symbol_rows(const PictureLayout& layout, ReadContext& context)
{
    // If the picture spells out every dead cell, an empty line is only spacing, and not a row of
    // dead cells.
    const bool gaps_are_rows = !layout.rectangular || layout.symbols[1].code == 0;
    bool has_gaps = false;
    Coord y = 0;
    for (std::string_view rows = layout.rows; !rows.empty();) {
        const std::string_view line = take_raw_line(rows);
        context.pace(line);
        if (is_picture_comment(line)) {
            keep_picture_notes(line, context);
        } else if (line.find_first_not_of(" \t,;\"") == std::string_view::npos) {
            has_gaps = true;
            y += gaps_are_rows ? 1 : 0;
        } else {
            read_symbol_row(line, y++, layout, context);
        }
    }
    if (has_gaps && !gaps_are_rows) {
        context.warn(
            "empty lines within the picture were skipped, and not read as rows of dead cells");
    }
}

void say_how_picture_was_read(const PictureLayout& layout, ReadContext& context)
{
    if (!layout.is_liveness_known()) {
        context.warn(fmt::format(
            "{} was read as live and {} as dead; to choose, draw with '#' and '.'",
            quoted_symbol(layout.symbols[1].code), quoted_symbol(layout.symbols[0].code)));
    }
    if (spaces_are_cells(layout) && !layout.separated) {
        context.warn("spaces were read as dead cells, and not as gaps between cells");
    }
    if (layout.width == 2 && layout.rectangular && (layout.separated || layout.has_spaces) &&
        layout.has(U'0') && layout.has(U'1')) {
        context.warn(PairReading::warning(false));
    }
    if (layout.resembles_cells) {
        context.warn("the lines were read as a picture; if they are cells as quadrant,x,y, run "
                     "them with 'source FILE'");
    }
}

void read_symbol_picture(std::string_view text, ReadContext& context)
{
    const std::optional<PictureLayout> layout = find_picture(text, context.options().budget);
    if (!layout) {
        throw Error("the text starts as a picture in two symbols, but does not end as one");
    }
    if (layout->fault) {
        const auto [first, second] = layout->symbols;
        throw context.expected(
            *layout->fault,
            fmt::format("one picture, in {}{}", quoted_symbol(first.code),
                        second.code == 0 ? "" : " and " + quoted_symbol(second.code)));
    }
    keep_picture_notes(layout->title, context);
    read_symbol_rows(*layout, context);
    keep_picture_notes(layout->footer, context);
    say_how_picture_was_read(*layout, context);
}

} // namespace

const FileFormat symbol_picture_format{
    .name = "a picture in two symbols",
    .recognise = {.layout = [](auto text) { return find_picture(text).has_value(); }},
    .read = read_symbol_picture,
};

} // namespace life
