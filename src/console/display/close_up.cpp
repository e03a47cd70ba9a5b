#include "life/console/display/close_up.hpp"

#include "life/console/display/cell_counts.hpp"
#include "life/console/display/picture.hpp"
#include "life/core/text.hpp"

namespace life {
namespace {

Span repeated(char32_t character, int count, Colour colour = default_colour)
{
    return {encode_utf8(std::u32string(count, character)), colour};
}

Mark close_mark(const Canvas& canvas, int x, int y, const DisplayStyle& look)
{
    if (canvas.at(x, y) == Shade::just_died) {
        return {};
    }
    if (look.counts && state_of(canvas.at(x, y)) != 0) {
        return decay_among_counts(look);
    }
    return look.ascii() ? mark_at(canvas, x, y, Marks::letters, look)
                        : mark_at(canvas, 2 * x, y, Marks::wide, look);
}

/// Appends one row of a cell. The count in `next`, if any, replaces the two middle characters.
void append_cell_row(Line& line, const Mark& mark, const std::optional<CellForecast>& next,
                     int width, const DisplayStyle& look)
{
    const bool blank = mark.character == U' ';
    if (!next || (blank && next->neighbours == 0 && next->change == CellForecast::Change::none)) {
        line.push_back(repeated(mark.character, width, mark.foreground));
        return;
    }
    const int before = (width - 1) / 2;
    const bool changes = next->change != CellForecast::Change::none;
    const Colour quiet = blank ? look.faint("").foreground : mark.foreground;
    line.push_back(repeated(mark.character, before, mark.foreground));
    line.push_back({encode_utf8(std::u32string{static_cast<char32_t>(U'0' + next->neighbours),
                                               change_sign(next->change)}),
                    changes ? change_colour(next->change, look) : quiet, default_colour, changes});
    line.push_back(repeated(mark.character, width - before - 2, mark.foreground));
}

/// `row` is 0 for the top of the grid, 1 within it, and 2 for its bottom.
Line grid_line(int row, int cells, int width, const DisplayStyle& look)
{
    const std::u32string_view joints = look.ascii() ? U"+++++++++" : U"┌┬┐├┼┤└┴┘";
    std::u32string text;
    for (int x = 0; x < cells; ++x) {
        text += joints[3 * row + (x == 0 ? 0 : 1)] + std::u32string(width, look.box().across);
    }
    return {look.faint(encode_utf8(text + joints[3 * row + 2]))};
}

} // namespace

std::vector<Line> close_up(const Canvas& canvas, const std::optional<Forecast>& forecast,
                           int magnification, const DisplayStyle& look)
{
    const bool grid = magnification > 1;
    const int width = static_cast<int>(close_up_size(magnification).x) - 1;
    const int height = std::max(magnification - 1, 1);
    const Span side = look.faint(grid ? encode_utf8({&look.box().down, 1}) : " ");
    const auto cell_row = [&](int y, bool middle) {
        Line line{side};
        for (int x = 0; x < canvas.viewport.width; ++x) {
            const Mark mark = close_mark(canvas, x, y, look);
            const auto next = forecast && middle ? std::optional(forecast->at(x, y)) : std::nullopt;
            append_cell_row(line, mark, next, width, look);
            if (!grid && line.back().text == "   ") {
                line.back() = look.faint(look.ascii() ? " . " : " · ");
            }
            line.push_back(side);
        }
        return line;
    };
    std::vector<Line> lines;
    for (int y = 0; y <= canvas.viewport.height; ++y) {
        const bool last = y == canvas.viewport.height;
        if (grid) {
            lines.push_back(
                grid_line(last ? 2 : std::min(y, 1), canvas.viewport.width, width, look));
        }
        for (int row = 0; row < height && !last; ++row) {
            lines.push_back(cell_row(y, row == height / 2));
        }
    }
    return lines;
}

} // namespace life
