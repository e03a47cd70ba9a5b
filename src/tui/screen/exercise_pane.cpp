#include "life/tui/screen/exercise_pane.hpp"

#include "life/console/display/picture.hpp"
#include "life/console/learning/wording.hpp"
#include "life/tui/screen/drawing.hpp"
#include "life/tui/screen/exercise_marks.hpp"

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
    BoardPen pen(frame, scene.state.view, look);
    draw_exercise_marks(pen, attempt, scene.game.world());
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
