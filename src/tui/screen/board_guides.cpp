#include "life/tui/screen/board_guides.hpp"

#include "life/console/display/axis_numbers.hpp"
#include "life/core/text.hpp"
#include "life/tui/screen/drawing.hpp"

namespace life {
namespace {

/// Dots at every fifth cell help to count, and show that an empty view is scrolling.
void draw_dots(BoardPen& pen, const Box& inside)
{
    const auto is_fifth = [&](Coord place) {
        const Coord value = axis_value(place, pen.look);
        return value % 5 == 0 && value != 0;
    };
    pen.each_glyph(inside, [&](Glyph& glyph, Spot spot) {
        if (const Point cell = pen.view.cell_at(spot.x, spot.y);
            spot.x % 2 == 0 && is_fifth(cell.x) && is_fifth(cell.y)) {
            glyph = {pen.look.ascii() ? U'.' : U'·', pen.faint};
        }
    });
}

/// The axes run between cells, so they are drawn along the edges of characters.
void draw_axes(BoardPen& pen, const Box& inside)
{
    const Box south_east = pen.box_of(Point{});
    const bool ascii = pen.look.ascii();
    pen.fill({inside.x, south_east.y - 1, inside.width, 1}, {ascii ? U'_' : U'▁', pen.faint});
    pen.fill({south_east.x, inside.y, 1, inside.height}, {ascii ? U'|' : U'▏', pen.faint});
}

/// Draws the lines between magnified cells, with the axes stronger than the rest.
void draw_grid(BoardPen& pen, const Box& inside)
{
    const std::u32string_view lines = pen.look.ascii() ? U" -|+" : U" ─│┼";
    const Style axis = style_of(pen.look.faint(""));
    const Style line = pen.faint.dim ? pen.faint : Style{pen.look.ink(Shade::just_died)};
    const WidePoint origin = pen.view.spot_of({});
    const Point size = pen.view.cell_size();
    pen.each_glyph(inside, [&](Glyph& glyph, Spot spot) {
        const WidePoint place = WidePoint{spot.x, spot.y} - origin;
        const bool across = (place.y & (size.y - 1)) == 0;
        const bool down = (place.x & (size.x - 1)) == 0;
        if (across || down) {
            glyph = {lines[(across ? 1 : 0) + (down ? 2 : 0)],
                     place.x == 0 || place.y == 0 ? axis : line};
        }
    });
}

bool is_guide(const Glyph& glyph)
{
    constexpr std::u32string_view guides = U" .·_▁|▏─│┼-+";
    return !glyph.style.reverse && !glyph.style.bold && guides.find(glyph.character) != guides.npos;
}

/// Half a number would be a wrong one, so it is written whole or not at all.
void write_number(BoardPen& pen, Spot spot, const std::string& text)
{
    const Box box{spot.x, spot.y, static_cast<int>(text.size()), 1};
    bool free = pen.area.contains(spot) && box.x + box.width <= pen.area.width;
    pen.each_glyph({box.x - 1, box.y, box.width + 2, 1}, [&](const Glyph& glyph, Spot at) {
        const bool runs_on =
            glyph.character == U'Q' || (glyph.character >= U'0' && glyph.character <= U'9');
        free = free && (box.contains(at) ? is_guide(glyph) : !runs_on);
    });
    if (free) {
        pen.write(spot, decode_utf8(text), pen.digits);
    }
}

/// How many cells apart numbers must be, if each needs `room` columns or rows. A cell takes `size`
/// of those, or there are 2^`shift` cells to one.
Wide number_spacing(int room, Coord size, int shift)
{
    return (Wide{room} + size - 1) / size << shift;
}

} // namespace

/// Each name goes in the outermost corner of the visible part of its quadrant.
void draw_quadrant_names(BoardPen& pen, const Rect& board)
{
    const Box inside = pen.box_of(board);
    const Box origin = pen.box_of(Point{});
    const int left = std::max(inside.x - 8, 1);
    const int right = std::min(inside.x + inside.width + 3, pen.area.width - 3);
    const int top = std::max(inside.y - 1, 0);
    const int bottom = std::min(inside.y + inside.height, pen.area.height - 1);
    const auto name = [&](std::u32string_view text, Spot spot, bool shows) {
        pen.write(spot, shows ? text : U"", style_of(pen.look.faint("")));
    };
    name(U"Q1", {right, top}, right > origin.x && top < origin.y);
    name(U"Q2", {left, top}, left < origin.x && top < origin.y);
    name(U"Q3", {left, bottom}, left < origin.x && bottom >= origin.y);
    name(U"Q4", {right, bottom}, right > origin.x && bottom >= origin.y);
}

void draw_guides(BoardPen& pen, const Rect& board)
{
    const Box inside = pen.box_of(board);
    if (pen.view.magnified()) {
        draw_grid(pen, inside);
    } else {
        if (pen.view.zoom == 0) {
            draw_dots(pen, inside);
        }
        draw_axes(pen, inside);
    }
    pen.outline(inside, pen.look.box(), {pen.look.ink(pen.look.theme->accent)});
    draw_quadrant_names(pen, board);
}

void draw_axis_numbers(BoardPen& pen, const Rect& board)
{
    const View& view = pen.view;
    const auto shown =
        overlap(board, Rect::between(view.cell_at(0, 0),
                                     view.cell_at(pen.area.width - 1, pen.area.height - 1)));
    if (!shown) {
        return;
    }
    const Box inside = pen.box_of(board);
    const Box origin = pen.box_of(Point{});
    const int line = view.magnified() ? 1 : 0;
    // Numbers on the axes would pass for counts of neighbours.
    const bool aside = pen.look.counts && view.zoom == 0;

    int row = std::clamp(aside ? 0 : origin.y - line, 0, pen.area.height - 1);
    row = inside.y > 0 ? std::max(inside.y - 2, 0) : row;
    const int width = axis_number_width(shown->left, shown->right, pen.look);
    const int columns = view.magnified() ? width + 1 : std::max(width + 4, 10);
    for (const auto& [x, text] : axis_numbers(
             shown->left, shown->right,
             number_spacing(columns, view.cell_size().x, std::max(view.zoom - 1, 0)), pen.look)) {
        const Box cell = pen.box_of(Point{x, 0});
        write_number(pen, {cell.x + (cell.width - static_cast<int>(text.size())) / 2, row}, text);
    }

    // The rows' numbers are aligned to the right, at column `end`.
    const int widest = axis_number_width(shown->top, shown->bottom, pen.look);
    const int beside_axis = std::min(aside ? 0 : origin.x, pen.area.width);
    const int end = std::max(inside.x > 0 ? inside.x - 2 : beside_axis, widest);
    const int rows = view.magnified() ? 1 : 5;
    for (const auto& [y, text] :
         axis_numbers(shown->top, shown->bottom,
                      number_spacing(rows, view.cell_size().y, view.zoom), pen.look)) {
        const Box cell = pen.box_of(Point{0, y});
        write_number(pen, {end - static_cast<int>(text.size()), cell.y + cell.height / 2}, text);
    }
}

} // namespace life
