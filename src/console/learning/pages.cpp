#include "life/console/learning/pages.hpp"

#include "life/console/display/json.hpp"
#include "life/console/learning/records.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/quadrant.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr int widest_passage = 76;

std::string cell_json(Point cell) { return json_string(quadrant_text(cell)); }

std::string attempt_json(const Attempt& attempt)
{
    const ExerciseStep& step = attempt.step();
    JsonObject json;
    json.text(exercise_word(attempt.exercise->kind), attempt.exercise->name)
        .text("title", attempt.exercise->title)
        .count("step", attempt.step_index + 1)
        .count("steps", attempt.exercise->steps.size())
        .flag("done", attempt.stage == Attempt::Stage::done)
        .text_if_any("feedback", attempt.feedback)
        .text_if_any("text", joined(step.paragraphs, " "))
        .text_if_any("task", step.task);
    if (step.awaits == Awaits::choice) {
        json.list("choices", step.answers,
                  [](const Answer& answer) { return json_string(answer.spellings.front()); });
    }
    if (!step.marks.empty()) {
        json.list("marks", sorted_cells(step.marks), cell_json);
    }
    if (step.awaits == Awaits::cells) {
        json.list("area", sorted_cells(step.area), cell_json)
            .count("cells", step.most_changes ? *step.most_changes : step.area.population());
    }
    if (const auto& challenge = attempt.exercise->challenge) {
        json.text("date", attempt.exercise->name)
            .list("medals", challenge->medals,
                  [](std::uint64_t score) { return std::to_string(score); })
            .text("wins", challenge->kind().least_wins ? "lowest" : "highest")
            .count("streak", attempt.streak);
    }
    return (attempt.is_puzzle() ? json.count("par", step.par) : json).str();
}

/// A row of the picture: `draw` gives two columns for each x, and the axis runs between them.
template <class Draw>
std::string numbered_row(const Rect& picture, std::string_view axis, Draw draw)
{
    std::string row;
    for (Coord x = picture.left; x <= picture.right; ++x) {
        row += x == 0 ? axis : "";
        row += draw(x);
    }
    return row;
}

std::vector<Line> attempt_picture(const Attempt& attempt, const World& world,
                                  const DisplayStyle& look)
{
    const ExerciseStep& step = attempt.step();
    const auto draw = [&](Point cell) {
        const char dead = step.area.contains(cell) ? '_' : '.';
        const char mark = step.asks() ? '?' : '*';
        const char beside = step.marks.contains(cell) ? mark : ' ';
        return std::string{world.cells.state_at(cell) != 0 ? 'O' : dead,
                           attempt.revealed.contains(cell) ? '!' : beside};
    };
    std::vector<Line> lines = numbered_picture(step.picture, draw, look);
    lines.push_back({look.faint(
        fmt::format("Generation {}. O is alive{}.", count_text(world.generation),
                    step.area.empty() ? "" : "; _ is the shaded area, where cells may go"))});
    return lines;
}

std::string standing_text(const Exercise& exercise, const Progress& progress,
                          const DisplayStyle& look)
{
    const auto best = best_result(exercise, progress);
    if (exercise.kind == ExerciseKind::lesson) {
        const std::uint64_t done = progress.number(Feat::step, exercise.key());
        return done > 0 ? fmt::format("at step {} of {}", done + 1, exercise.steps.size())
                        : std::string(best ? "solved" : "");
    }
    if (!best) {
        return "";
    }
    const std::uint64_t par = exercise.steps.back().par;
    return fmt::format("{} {}{}", stars_text(stars_for(exercise, *best), look),
                       exercise.is_better(par, best->number)
                           ? fmt::format("{}, par {}", best->number, par)
                           : "at par",
                       with_hints_text(best->hints));
}

/// The feedback, and what to do about it.
std::vector<Passage> news_passages(const Attempt& attempt)
{
    auto passages = attempt_passages(attempt, false);
    std::erase_if(passages, [](const Passage& passage) {
        return passage.role == Passage::Role::story || passage.role == Passage::Role::task ||
               passage.role == Passage::Role::choice;
    });
    return passages;
}

} // namespace

std::vector<Line> numbered_picture(const Rect& picture,
                                   const std::function<std::string(Point)>& draw,
                                   const DisplayStyle& look)
{
    const auto distance = [](Coord place) { return place < 0 ? -1 - place : place; };
    const auto framed = [&](std::string_view left, const std::string& middle,
                            std::string_view right) {
        return Line{look.faint(fmt::format("{:>3} ", left)), {middle}, look.faint(right)};
    };
    const auto digits = [&](bool tens) {
        return numbered_row(picture, "  ", [&](Coord x) {
            return tens && distance(x) < 10
                       ? "  "
                       : fmt::format("{} ", tens ? distance(x) / 10 : distance(x) % 10);
        });
    };
    std::vector<Line> lines;
    if (distance(picture.left) >= 10 || distance(picture.right) >= 10) {
        lines.push_back(framed("", digits(true), ""));
    }
    lines.push_back(framed("Q2", digits(false), "Q1"));
    for (Coord y = picture.top; y <= picture.bottom; ++y) {
        if (y == 0) {
            lines.push_back(
                framed("", numbered_row(picture, "+-", [](Coord) { return "--"; }), ""));
        }
        const auto in_row = [&](Coord x) { return draw({x, y}); };
        lines.push_back(
            framed(std::to_string(distance(y)), numbered_row(picture, "| ", in_row), ""));
    }
    lines.push_back(framed("Q3", digits(false), "Q4"));
    return lines;
}

void add_passages(Page& page, std::span<const Passage> passages, const DisplayStyle& look)
{
    page.add_lines(
        passage_lines(passages, std::min(look.surface.width, widest_passage), false, look));
}

List exercise_list(ExerciseKind kind, const Curriculum& curriculum, const Progress& progress,
                   const DisplayStyle& look)
{
    const bool puzzles = kind == ExerciseKind::puzzle;
    const std::vector<ExercisePtr>& exercises = curriculum.of(kind);
    const auto is_solved = [&](const ExercisePtr& exercise) {
        return best_result(*exercise, progress).has_value();
    };
    List list{List::Kind::menu};
    list.page.title = fmt::format("{}: {} of {} solved", puzzles ? "Puzzles" : "Lessons",
                                  std::ranges::count_if(exercises, is_solved), exercises.size());
    list.page.first_choice =
        static_cast<std::size_t>(std::ranges::find_if_not(exercises, is_solved) -
                                 exercises.begin()) %
        exercises.size();
    const auto exercise_json = [&](const ExercisePtr& exercise) {
        JsonObject json;
        json.text("name", exercise->name)
            .text("title", exercise->title)
            .flag("solved", is_solved(exercise));
        if (puzzles) {
            json.count("par", exercise->steps.back().par);
        }
        if (const auto best = puzzles ? best_result(*exercise, progress) : std::nullopt) {
            json.count("best", best->number).count("hints", best->hints);
        }
        return json;
    };
    list.page.json =
        JsonObject().list(puzzles ? "puzzles" : "lessons", exercises, exercise_json).str();
    for (std::size_t i = 0; i < exercises.size(); ++i) {
        const Exercise& exercise = *exercises[i];
        list.page.add({{fmt::format("{:>2}. ", i + 1)},
                       DisplayStyle::strong(fmt::format("{:<28} ", exercise.title)),
                       look.faint(fmt::format("{:<13} ", exercise.name)),
                       look.accent(standing_text(exercise, progress, look))},
                      exercise_command(exercises[i]));
    }
    return list;
}

Page attempt_page(const Attempt& attempt, const World* board, const DisplayStyle& look)
{
    Page page{.json = attempt_json(attempt)};
    const bool is_new_step =
        attempt.remark == Attempt::Remark::right && !attempt.is_challenge() &&
        (attempt.stage != Attempt::Stage::done || attempt.step().awaits == Awaits::reading);
    if (board == nullptr && !is_new_step) {
        add_passages(page, news_passages(attempt), look);
        if (attempt.is_challenge() && attempt.best && attempt.score) {
            page.add({look.faint("To post: "), {share_text(attempt)}});
        }
        return page;
    }
    page.add({});
    page.add(
        {look.accent(attempt_title(attempt)),
         look.faint(attempt.is_puzzle() ? ""
                                        : fmt::format(", step {} of {}", attempt.step_index + 1,
                                                      attempt.exercise->steps.size())),
         look.faint("  (hint, retry, next, leave)")});
    if (board != nullptr) {
        page.add_lines(attempt_picture(attempt, *board, look));
    }
    add_passages(page, attempt_passages(attempt, false), look);
    return page;
}

std::optional<Page> stepped_page(const Attempt& attempt, const World& board,
                                 const DisplayStyle& look)
{
    const Rect& picture = attempt.step().picture;
    if (look.surface.json || !picture.contains(board.bounds().value_or(picture))) {
        return std::nullopt;
    }
    Page page;
    page.add_lines(attempt_picture(attempt, board, look));
    return page;
}

Page edited_page(const Attempt& attempt, const World& board, const DisplayStyle& look)
{
    Page page;
    page.add_lines(attempt_picture(attempt, board, look));
    add_passages(page, news_passages(attempt), look);
    return page;
}

} // namespace life
