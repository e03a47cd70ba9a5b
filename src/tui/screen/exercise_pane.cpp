#include "life/tui/screen/exercise_pane.hpp"

#include "life/console/display/picture.hpp"
#include "life/console/learning/wording.hpp"
#include "life/tui/screen/board_pen.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// A window's border and margins.
constexpr Point pane_frame{4, 2};
constexpr int least_pane_rows = 10;

std::vector<Line> pane_lines(const Attempt& attempt, const Box& box, const DisplayStyle& look)
{
    const auto passages = attempt_passages(attempt, true);
    const int room = std::max(box.width - static_cast<int>(pane_frame.x), 1);
    auto lines = passage_lines(passages, room, true, look);
    // Some scripts take two columns for a character.
    const bool wide =
        std::ranges::any_of(lines, [&](const Line& line) { return line_width(line) > room; });
    const int width = wide ? room / 2 : room;
    lines = passage_lines(passages, width, true, look);
    return std::ssize(lines) + pane_frame.y <= box.height
               ? lines
               : passage_lines(passages, width, false, look);
}

/// The pane goes beside the board. It goes below on a narrow screen, or if the step's picture would
/// show cell by cell only there. It grows if its text needs more room.
Box pane_box(const Attempt& attempt, int columns, int rows, const DisplayStyle& look)
{
    const Rect& picture = attempt.step().picture;
    const auto shows_in = [&](int width, int height) {
        return fits_in(picture, width / 2, height);
    };
    const auto needed_rows = [&](const Box& box) {
        return static_cast<int>(std::ssize(pane_lines(attempt, box, look)) + pane_frame.y);
    };
    int width = std::clamp(columns / 3, 37, 56);
    if (columns < 60 ||
        (!shows_in(columns - width, rows) && shows_in(columns, rows - least_pane_rows))) {
        const int height =
            std::min(std::max(needed_rows({0, 0, columns, 0}), least_pane_rows), rows - rows / 4);
        return {0, rows - height, columns, height};
    }
    while (needed_rows({0, 0, width, rows}) > rows && width < columns * 3 / 4) {
        width += 2;
    }
    return {columns - width, 0, width, rows};
}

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
void shade_area(BoardPen& pen, const Pattern& area)
{
    const bool tints = pen.look.coloured() && pen.look.surface.colours >= 256;
    const bool dotted = pen.view.level() == 0;
    const Style faint = style_of(pen.look.faint(""));
    area.for_each_cell([&](Point cell) {
        const Box box = pen.box_of(cell);
        if (pen.view.magnified()) {
            strengthen_grid(pen, box);
        }
        pen.each_glyph(box, [&](Glyph& glyph, Spot spot) {
            if (dotted && (glyph.blank() || glyph.style == pen.faint)) {
                glyph = {spot.x != box.x ? U' ' : pen.look.ascii() ? U':' : U'·', faint};
            } else if (!tints && glyph.blank()) {
                glyph = {pen.look.ascii() ? U':' : U'░'};
            } else if (tints && glyph.style.foreground == faint.foreground) {
                glyph.style.foreground = default_colour;
            }
            if (tints && glyph.style.background == default_colour && !glyph.style.reverse) {
                glyph.style.background = pen.look.ink(Shade::just_died);
            }
        });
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

/// Across the top of the board, for a solved puzzle or a challenge's medal.
void draw_banner(Frame& frame, int width, const Attempt& attempt, const DisplayStyle& look)
{
    const Exercise& exercise = *attempt.exercise;
    std::string text;
    if (exercise.challenge && attempt.best) {
        const std::size_t medal = exercise.challenge->medal_for(attempt.best->number);
        text = medal == 0 ? ""
                          : fmt::format("{}  {}: {}", stars_text(medal, look),
                                        capitalised(medal_words.at(medal)),
                                        score_text(exercise, attempt.best->number));
    } else if (attempt.score && attempt.finished()) {
        text = fmt::format("{}  Solved! Score {}, par {}",
                           stars_text(stars_for(exercise, {*attempt.score, attempt.hints}), look),
                           count_text(*attempt.score), count_text(attempt.step().par));
    }
    if (!text.empty()) {
        const Style style{.foreground = look.ink(Shade::young), .bold = true, .reverse = true};
        frame.fill({0, 0, width, 1}, {U' ', style});
        frame.write({std::max((width - text_width(text)) / 2, 0), 0}, text, style, width);
    }
}

} // namespace

void ExercisePane::lay_out(const std::optional<Attempt>& attempt, View& view,
                           const DisplayStyle& look)
{
    if (!attempt) {
        return;
    }
    box_ = pane_box(*attempt, view.columns, view.rows, look);
    (below() ? view.rows : view.columns) = std::max(below() ? box_.y : box_.x, 1);
    const Point room{view.columns, view.rows};
    if (fitted_picture_ != attempt->pictures_shown || (fitted_room_ != room && !view.aimed)) {
        const Point cursor = view.cursor;
        view.fit_close(attempt->step().picture);
        view.cursor = view.visible().contains(cursor) ? cursor : view.cursor;
    }
    fitted_picture_ = attempt->pictures_shown;
    fitted_room_ = room;
}

void ExercisePane::draw(Frame& frame, const Scene& scene, const DisplayStyle& look) const
{
    if (!scene.attempt) {
        return;
    }
    const Attempt& attempt = *scene.attempt;
    const ExerciseStep& step = attempt.step();
    BoardPen pen(frame, scene.state.view, look);
    if (scene.game.world().generation.is_zero() && step.awaits == Awaits::cells) {
        shade_area(pen, step.area);
        if (attempt.is_challenge()) {
            mark_flips(pen, attempt, scene.game.world());
        }
        light_revealed(pen, attempt, scene.game.world());
    }
    draw_marks(pen, step, scene.game.world());
    draw_banner(frame, pen.area.width, attempt, look);

    const std::string title = attempt_title(attempt);
    const bool fits = text_width(title) + pane_frame.x <= box_.width;
    const Box inside = draw_window(frame, box_, fits ? title : attempt.exercise->title, look);
    const auto lines = pane_lines(attempt, box_, look);
    // If there is too little room, the end matters most: it says what to do.
    draw_lines(frame, inside, lines, std::max(static_cast<int>(lines.size()) - inside.height, 0));
    const std::size_t steps = attempt.exercise->steps.size();
    draw_line(frame, {box_.x + 1, box_.y + box_.height - 1},
              {look.faint(steps > 1 ? fmt::format(" Step {} of {} ", attempt.step_index + 1, steps)
                                    : "")},
              box_.width - 2);
}

} // namespace life
