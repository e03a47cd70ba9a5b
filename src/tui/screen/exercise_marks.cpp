#include "life/tui/screen/exercise_marks.hpp"

#include "life/tui/screen/drawing.hpp"

namespace life {
namespace {

/// Grid lines would be lost beside the shading, so those round a big cell are made stronger.
void strengthen_grid(BoardPen& pen, const Box& box)
{
    pen.each_glyph(
        {box.x - 1, box.y - 1, box.width + 2, box.height + 2}, [&](Glyph& glyph, Spot spot) {
            glyph.style =
                box.contains(spot) || glyph.style.bold ? glyph.style : style_of(pen.look.faint(""));
        });
}

/// Small cells have no grid lines, so each gets a dot.
void dot_cell(BoardPen& pen, const Box& box)
{
    const char32_t dot = pen.look.ascii() ? U':' : U'·';
    pen.each_glyph(box, [&](Glyph& glyph, Spot spot) {
        if (glyph.blank() || glyph.style == pen.faint) {
            glyph = {spot.x == box.x ? dot : U' ', style_of(pen.look.faint(""))};
        }
    });
}

void shade_cell(BoardPen& pen, const Box& box)
{
    const bool tints = pen.look.coloured() && pen.look.surface.colours >= 256;
    pen.each_glyph(box, [&](Glyph& glyph, Spot) {
        if (tints && glyph.style.background == default_colour && !glyph.style.reverse) {
            glyph.style.background = pen.look.ink(Shade::just_died);
            if (glyph.style.foreground == pen.look.faint("").foreground &&
                glyph.character != U'·') {
                glyph.style.foreground = default_colour;
            }
        } else if (!tints && glyph.blank() && pen.view.level() != 0) {
            glyph = {pen.look.ascii() ? U':' : U'░'};
        }
    });
}

void shade_area(BoardPen& pen, const Pattern& area)
{
    area.for_each_cell([&](Point cell) {
        if (pen.view.magnified()) {
            strengthen_grid(pen, pen.box_of(cell));
        } else if (pen.view.zoom == 0) {
            dot_cell(pen, pen.box_of(cell));
        }
        shade_cell(pen, pen.box_of(cell));
    });
}

void draw_marks(BoardPen& pen, const ExerciseStep& step, const World& world)
{
    step.marks.for_each_cell([&](Point cell) {
        const Box box = pen.box_of(cell);
        const bool live = world.cells.state_at(cell) != 0;
        // The count of neighbours takes the middle of the cell.
        const Spot spot = pen.look.counts && pen.view.magnified()
                              ? Spot{box.x, box.y}
                              : Spot{box.x + box.width / 2, box.y + box.height / 2};
        pen.each_glyph({spot.x, spot.y, 1, 1}, [&](Glyph& glyph, Spot) {
            glyph.character = step.asks() ? U'?' : U'*';
            glyph.style =
                live ? Style{.foreground = glyph.style.foreground, .bold = true, .reverse = true}
                     : Style{pen.look.ink(pen.look.theme->warning), glyph.style.background, true};
        });
    });
}

/// The cells that hints have given away, until the player has flipped them.
void light_revealed(BoardPen& pen, const Attempt& attempt, const World& world)
{
    const Pattern flipped = world.cells.live() ^ attempt.step().board->cells.live();
    const Style lit{.foreground = pen.look.ink(Shade::spore), .bold = true, .reverse = true};
    (attempt.revealed - flipped).for_each_cell([&](Point cell) {
        const Box box = pen.box_of(cell);
        // A live cell stays partly as it is, to show that it is to be removed.
        const bool live = world.cells.state_at(cell) != 0;
        pen.fill(live ? Box{} : box, {U' ', lit});
        pen.fill({box.x + box.width / 2, box.y + box.height / 2, 1, 1}, {U'!', lit});
    });
}

/// + on the cells that the player has added, and - on those that they have removed.
void mark_flips(BoardPen& pen, const Attempt& attempt, const World& world)
{
    const ExerciseStep& step = attempt.step();
    ((world.cells.live() ^ step.board->cells.live()) & step.area).for_each_cell([&](Point cell) {
        // A small cell has no room beside a count or the cursor.
        if (!pen.view.magnified() && (pen.look.counts || cell == pen.view.cursor)) {
            return;
        }
        const Box box = pen.box_of(cell);
        const bool added = world.cells.state_at(cell) != 0;
        pen.each_glyph({box.x, box.y, 1, 1}, [&](Glyph& glyph, Spot) {
            glyph =
                added
                    ? Glyph{U'+',
                            {.foreground = glyph.style.foreground, .bold = true, .reverse = true}}
                    : Glyph{U'-',
                            {pen.look.ink(pen.look.theme->warning), glyph.style.background, true}};
        });
    });
}

} // namespace

void draw_exercise_marks(BoardPen& pen, const Attempt& attempt, const World& world)
{
    const ExerciseStep& step = attempt.step();
    if (world.generation.is_zero() && step.awaits == Awaits::cells) {
        shade_area(pen, step.area);
        if (attempt.is_challenge()) {
            mark_flips(pen, attempt, world);
        }
        light_revealed(pen, attempt, world);
    }
    draw_marks(pen, step, world);
}

} // namespace life
