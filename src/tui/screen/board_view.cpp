#include "life/tui/screen/board_view.hpp"

#include "life/console/display/cell_counts.hpp"
#include "life/core/error.hpp"
#include "life/tui/screen/board_guides.hpp"
#include "life/tui/screen/board_raster.hpp"
#include "life/tui/screen/drawing.hpp"

#include <utility>

namespace life {
namespace {

Marks marks_for(const BoardPen& pen)
{
    if (pen.view.zoom == 0) {
        return Marks::wide;
    }
    return pen.view.dots() == View::braille    ? Marks::braille
           : pen.view.dots() == View::sextants ? Marks::sextants
                                               : Marks::halves;
}

/// Calls `draw` with the box and the pixel of each cell of a canvas at 1:1 or closer.
template <class Draw>
void each_cell(const BoardPen& pen, const Viewport& viewport, Draw draw)
{
    const WidePoint corner = pen.view.spot_of(viewport.corner);
    const int line = pen.view.magnified() ? 1 : 0;
    const int rows = pen.view.magnification;
    for (int y = 0; y < viewport.height; ++y) {
        for (int x = 0; x < viewport.width; ++x) {
            draw(Box{static_cast<int>(corner.x) + 2 * rows * x + line,
                     static_cast<int>(corner.y) + rows * y + line, 2 * rows - line, rows - line},
                 x, y);
        }
    }
}

/// With `ink`, the cells are drawn in that colour as a floating piece.
void draw_cells(BoardPen& pen, const Canvas& canvas, std::optional<Colour> ink = {})
{
    const Marks marks = marks_for(pen);
    const auto put = [&](const Box& box, const Mark& mark) {
        const char32_t ghost = pen.look.ascii() ? U'@' : U'▒';
        if (mark.character != U' ') {
            pen.fill(box, ink ? Glyph{marks == Marks::wide ? ghost : mark.character,
                                      {.foreground = *ink, .bold = true}}
                              : Glyph{mark.character, {mark.foreground, mark.background}});
        }
    };
    if (marks != Marks::wide) {
        pen.each_glyph(pen.area, [&](Glyph&, Spot spot) {
            put({spot.x, spot.y, 1, 1}, mark_at(canvas, spot.x, spot.y, marks, pen.look));
        });
        return;
    }
    each_cell(pen, canvas.viewport, [&](const Box& box, int x, int y) {
        const Mark mark = mark_at(canvas, 2 * x, y, marks, pen.look);
        if (pen.look.counts && state_of(canvas.at(x, y)) != 0) {
            put(box, decay_among_counts(pen.look));
        } else if (canvas.at(x, y) != Shade::just_died) {
            put(box, mark);
        } else if (!pen.look.counts) {
            put(pen.view.magnified() ? centred_in(box, 1, 1) : box, mark);
        }
    });
}

/// Writes a cell's count of neighbours, and a letter if it changes. A big cell gets a word instead.
void draw_count(BoardPen& pen, const Box& box, Shade shade, Colour colour, CellForecast next)
{
    const bool live = shade >= Shade::newborn && state_of(shade) == 0;
    const bool changes = next.change != CellForecast::Change::none;
    if (!live && !changes && next.neighbours == 0) {
        return;
    }
    Style style{.foreground = changes ? change_colour(next.change, pen.look) : colour,
                .bold = changes && !live,
                .reverse = live};
    if (live) {
        pen.each_glyph(box, [&](Glyph& glyph, Spot) { glyph.style.foreground = style.foreground; });
    } else if (!changes && shade != Shade::spore) {
        style = pen.digits;
    }
    const Spot middle{box.x + (box.width - 1) / 2, box.y + box.height / 2};
    std::u32string text{static_cast<char32_t>(U'0' + next.neighbours)};
    const bool has_room_for_word = box.height >= 3;
    if (changes && !has_room_for_word) {
        text += change_sign(next.change);
    }
    pen.write(middle, text, style);
    if (changes && has_room_for_word) {
        pen.write({middle.x - 1, middle.y + 1}, live ? U"dies" : U"born", style);
    }
}

void draw_cell_counts(BoardPen& pen, const Canvas& canvas, const World& world)
{
    const Forecast forecast(world, canvas.viewport);
    each_cell(pen, canvas.viewport, [&](const Box& box, int x, int y) {
        draw_count(pen, box, canvas.at(x, y),
                   mark_at(canvas, 2 * x, y, Marks::wide, pen.look).foreground, forecast.at(x, y));
    });
}

void draw_selection(BoardPen& pen, const Rect& selection)
{
    const Style bar = bar_style(pen.look);
    pen.each_glyph(pen.box_of(selection), [&](Glyph& glyph, Spot) {
        if (bar.reverse && (glyph.blank() || glyph.style == pen.faint)) {
            glyph = {pen.look.ascii() ? U'-' : U'░'};
        } else if (!bar.reverse && glyph.style.background == default_colour) {
            // A big cell in the stronger colour would look alive.
            glyph.style.background = pen.view.magnified() ? bar.background : pen.look.theme->faint;
        }
    });
    if (pen.view.magnified()) {
        pen.outline(pen.box_of(selection), pen.look.box(), {});
    }
}

/// Brackets that leave a count and its letter to be read.
void draw_cursor_among_counts(BoardPen& pen, const Box& box)
{
    const auto has_sign = [](const Glyph& glyph) {
        return glyph.character == change_sign(CellForecast::Change::birth) ||
               glyph.character == change_sign(CellForecast::Change::death);
    };
    bool closed = false;
    pen.each_glyph({box.x + 1, box.y, 1, 1}, [&](Glyph& glyph, Spot) {
        closed = !has_sign(glyph);
        glyph = closed ? Glyph{U']', {.bold = true}} : glyph;
    });
    pen.each_glyph({box.x - 1, box.y, 1, 1}, [&](Glyph& glyph, Spot) {
        glyph = closed && has_sign(glyph) ? glyph : Glyph{U'[', {.bold = true}};
    });
}

void draw_ghost(BoardPen& pen, const Pattern& ghost)
{
    const Viewport viewport = pen.view.viewport();
    const Spot dots{static_cast<int>(pen.view.dots().x), static_cast<int>(pen.view.dots().y)};
    const std::vector<float> cells = sample(ghost, viewport);
    const Glyph faint{pen.look.ascii() ? U':' : U'░', style_of(pen.look.faint(""))};
    each_cell(pen, viewport, [&](const Box& box, int x, int y) {
        if (cells[y * viewport.width + x] > 0) {
            pen.fill(pen.view.zoom == 0 ? box : Box{x / dots.x, y / dots.y, 1, 1}, faint);
        }
    });
}

bool shows_cells(const Canvas& canvas)
{
    return std::ranges::any_of(canvas.shades, [](Shade shade) { return shade >= Shade::newborn; });
}

/// Nothing if the piece would pass the limit of the coordinates. Dropping it reports that error.
std::optional<Piece> floating_piece(const ViewState& state)
{
    try {
        return state.floating ? std::optional(state.floating->centred_on(state.view.cursor))
                              : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

void draw_cursor(BoardPen& pen, const World& world)
{
    const Box box = pen.box_of(pen.view.cursor);
    if (pen.view.magnified()) {
        constexpr BoxCharacters heavy{U'━', U'┃', {U'┏', U'┓', U'┗', U'┛'}};
        constexpr BoxCharacters plain{U'=', U'!', {U'+', U'+', U'+', U'+'}};
        pen.outline(box, pen.look.ascii() ? plain : heavy, {.bold = true});
        return;
    }
    if (pen.view.zoom == 0 && pen.look.counts) {
        draw_cursor_among_counts(pen, box);
        return;
    }
    const bool live = world.cells.state_at(pen.view.cursor) != 0;
    pen.each_glyph(box, [&](Glyph& glyph, Spot spot) {
        const char32_t bracket = spot.x == box.x ? U'[' : U']';
        glyph = {
            pen.view.zoom == 0 ? bracket : U'+',
            {.foreground = live && pen.view.zoom == 0 ? glyph.style.foreground : default_colour,
             .bold = !live,
             .reverse = live}};
    });
}

void BoardView::draw_in_pixels(Frame& frame, BoardPen& pen, const Canvas& canvas,
                               const Scene& scene) const
{
    const World& world = scene.game.world();
    const Rect board = world.rule.grid.area();
    // Text hides the pixels under it, so no label or number may stay near anything that is drawn.
    const auto keep_clear = [&](const Rect& cells) {
        const Box box = pen.box_of(cells);
        pen.fill({box.x - 2, box.y - 1, box.width + 4, box.height + 2}, {Glyph::see_through});
    };
    draw_quadrant_names(pen, board);
    BoardRaster raster(pen, world.rule);
    raster.draw_guides(board);
    if (const auto bounds = ghost.bounds()) {
        raster.draw_ghost(ghost);
        keep_clear(*bounds);
    }
    raster.draw_cells(canvas);
    if (const auto bounds = world.bounds()) {
        keep_clear(*bounds);
    }
    if (const auto selection = scene.state.selected()) {
        raster.draw_selection(*selection);
        keep_clear(*selection);
    }
    if (const auto piece = floating_piece(scene.state)) {
        raster.draw_floating(piece->cells);
        keep_clear(piece->world().bounds().value_or(piece->frame));
    } else if (scene.state.floating || keeps_cursor || !scene.game.running()) {
        raster.draw_cursor();
        keep_clear(Rect::between(pen.view.cursor, pen.view.cursor));
    }
    if (numbered) {
        draw_axis_numbers(pen, board);
    }
    pen.each_glyph(pen.area, [](Glyph& glyph, Spot) {
        glyph = glyph.blank() ? Glyph{Glyph::see_through} : glyph;
    });
    if (!shows_cells(canvas)) {
        point_to_cells(pen, world);
    }
    frame.raster = raster.finish();
}

void BoardView::draw(Frame& frame, const Scene& scene, const DisplayStyle& look)
{
    const ViewState& state = scene.state;
    const World& world = scene.game.world();
    BoardPen pen(frame, state.view, look);
    const Viewport viewport = state.view.viewport();
    if (const std::uint64_t board = scene.game.era().board; std::exchange(board_, board) != board) {
        painter_ = {};
    }
    const Canvas canvas = painter_.paint(world, viewport);
    if (state.view.in_pixels()) {
        draw_in_pixels(frame, pen, canvas, scene);
        return;
    }
    draw_guides(pen, world.rule.grid.area());
    if (!ghost.empty()) {
        draw_ghost(pen, ghost);
    }
    draw_cells(pen, canvas);
    if (look.counts && state.view.zoom == 0) {
        draw_cell_counts(pen, canvas, world);
    }
    if (numbered) {
        draw_axis_numbers(pen, world.rule.grid.area());
    }
    if (const auto selection = state.selected()) {
        draw_selection(pen, *selection);
    }
    if (!shows_cells(canvas)) {
        point_to_cells(pen, world);
    }
    if (const auto piece = floating_piece(state)) {
        draw_cells(pen, Painter().paint(piece->world(), viewport), look.ink(look.theme->warning));
    } else if (state.floating || keeps_cursor || !scene.game.running()) {
        draw_cursor(pen, world);
    }
}

} // namespace life
