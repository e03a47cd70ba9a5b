#include "life/console/learning/wording.hpp"

#include "life/core/quadrant.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>

namespace life {
namespace {

using enum Passage::Role;

/// What to do next, said for the full screen and for the line console.
struct NextMove {
    std::string by_key;
    std::string by_command;
};

/// "3 cells", "40 ticks".
std::string score_text(Scoring scoring, std::uint64_t score)
{
    return counted(score,
                   scoring == Scoring::ticks || scoring == Scoring::lifetime ? "tick" : "cell");
}

NextMove move_while_working(const Attempt& attempt)
{
    const ExerciseStep& step = attempt.step();
    if (step.asks()) {
        const std::string type =
            step.awaits == Awaits::answer ? "Type your answer" : "Type its number";
        return attempt.has_run ? NextMove{type + ", then `Enter`. `^R` takes your ticks back.",
                                          type + ". `retry` takes your ticks back."}
                               : NextMove{type + ", then `Enter`.", type + '.'};
    }
    if (step.awaits == Awaits::generation) {
        const std::string run = fmt::format(" to run to generation {}.", step.wanted_number);
        return step.wanted_number == 1 ? NextMove{"Press `Space`.", "Type `step`."}
                                       : NextMove{"Press `Space` for one tick, or `Enter`" + run,
                                                  "Type `step` for one tick, or `START`" + run};
    }
    if (step.awaits != Awaits::cells) {
        return {"Type it, then `Enter`.", ""};
    }
    if (attempt.has_run) {
        return {"`Enter` runs on. To change cells, first go back with `^R`.",
                "To change cells, first go back with `retry`."};
    }
    const std::string type = fmt::format(
        "Type cells as quadrant,x,y, where the first _ is `{}`. `toggle CELL` flips one back.",
        quadrant_text(std::ranges::min(sorted_cells(step.area), {}, &Point::y)));
    if (!attempt.is_puzzle()) {
        return {"`Arrows` move, and `.` flips a cell.", type};
    }
    return {attempt.changes.is_zero()
                ? "`Arrows` move, `.` flips a cell, `Enter` tries it."
                : "`Enter` tries it, `.` flips a cell back, and `^R` starts afresh.",
            type + " Then `check`."};
}

NextMove next_move(const Attempt& attempt)
{
    if (attempt.finished()) {
        const std::string offer =
            attempt.sequel ? fmt::format("the {} \"{}\".", exercise_word(attempt.sequel->kind),
                                         attempt.sequel->title)
                           : "the list of puzzles.";
        return {"Press `Enter` for " + offer, "Type `next` for " + offer};
    }
    switch (attempt.stage) {
    case Attempt::Stage::done:
        return {"Press `Enter` to go on.", "Type `next` to go on."};
    case Attempt::Stage::astray:
        if (attempt.step().awaits == Awaits::cells && !attempt.has_run && !attempt.rules_changed) {
            return {"Flip a cell back with `.`, or press `Enter` to undo all since then.",
                    "`toggle` a cell back, or type `retry` to undo all since then."};
        }
        return {"Press `Enter` to go back and try again.",
                "Type `retry` to go back and try again."};
    default:
        return move_while_working(attempt);
    }
}

Span passage_style(Passage::Role role, const DisplayStyle& look)
{
    switch (role) {
    case right:
        return {"", look.ink(Shade::young)};
    case wrong:
        return {"", look.ink(look.theme->warning)};
    case hint:
        return look.accent("");
    case task:
        return DisplayStyle::strong("");
    default:
        return {};
    }
}

void add_passage(std::vector<Line>& lines, const Passage& passage, int width,
                 const DisplayStyle& look)
{
    // Backquotes take no room, so the text is wrapped without them.
    std::u32string bare;
    std::vector<bool> quoted;
    bool inside = false;
    for (const char32_t character : decode_utf8(passage.text)) {
        if (character == U'`') {
            inside = !inside;
        } else {
            bare += character;
            quoted.push_back(inside);
        }
    }
    const Span plain = passage_style(passage.role, look);
    const Span typed = look.heading("");
    std::size_t at = 0;
    for (const std::string& row :
         wrapped(encode_utf8(bare), static_cast<std::size_t>(std::max(width, 1)))) {
        const std::u32string characters = decode_utf8(row);
        at = bare.find(characters, at);
        Line& line = lines.emplace_back();
        for (const char32_t character : characters) {
            if (line.empty() || quoted[at] != quoted[at - 1]) {
                line.push_back(quoted[at] ? typed : plain);
            }
            line.back().text += encode_utf8({&character, 1});
            ++at;
        }
    }
}

} // namespace

std::string attempt_title(const Attempt& attempt)
{
    const auto known = built_in_exercises(attempt.exercise->kind);
    const auto place = std::ranges::find(known, attempt.exercise);
    return fmt::format("{}{}: {}", attempt.is_puzzle() ? "Puzzle" : "Lesson",
                       place == known.end() ? "" : fmt::format(" {}", place - known.begin() + 1),
                       attempt.exercise->title);
}

std::vector<Passage> attempt_passages(const Attempt& attempt, bool keys)
{
    const ExerciseStep& step = attempt.step();
    const bool achieved = attempt.stage == Attempt::Stage::done && step.awaits != Awaits::reading;
    // If this step is not achieved yet, any praise is for the previous step, and so comes first.
    const bool praise_first = attempt.remark == Attempt::Remark::right && !achieved;
    std::vector<Passage> passages;
    const auto add = [&](Passage::Role role, const std::string& text) {
        if (!text.empty()) {
            passages.push_back({role, text});
        }
    };
    add(right, praise_first ? attempt.feedback : "");
    for (const std::string& paragraph : step.paragraphs) {
        add(story, achieved ? "" : paragraph);
    }
    add(task, step.task);
    for (std::size_t i = 0; i < step.answers.size() && step.awaits == Awaits::choice && !achieved;
         ++i) {
        add(choice, fmt::format("`{}` {}", i + 1, step.answers[i].spellings.front()));
    }
    if (step.awaits == Awaits::cells && step.most_changes && !achieved) {
        add(figures, fmt::format("Cells changed: {} of {} allowed.", count_text(attempt.changes, 9),
                                 *step.most_changes));
    }
    if (attempt.is_puzzle()) {
        add(figures, fmt::format("Par: {}. Your best: {}.", score_text(step.scoring, step.par),
                                 attempt.best ? count_text(*attempt.best) : "none"));
    }
    constexpr std::array remark_roles{right, wrong, hint};
    add(remark_roles.at(static_cast<std::size_t>(attempt.remark)),
        praise_first ? "" : attempt.feedback);
    const NextMove move = next_move(attempt);
    add(prompt, keys ? move.by_key : move.by_command);
    return passages;
}

std::vector<Line> passage_lines(std::span<const Passage> passages, int width, bool spaced,
                                const DisplayStyle& look)
{
    std::vector<Line> lines;
    for (std::size_t i = 0; i < passages.size(); ++i) {
        const Passage::Role role = passages[i].role;
        if (spaced && i > 0 && role != choice &&
            (role != figures || passages[i - 1].role != figures)) {
            lines.emplace_back();
        }
        add_passage(lines, passages[i], width, look);
    }
    return lines;
}

std::vector<Point> sorted_cells(const Pattern& cells)
{
    std::vector<Point> points;
    cells.for_each_cell([&](Point cell) { points.push_back(cell); });
    std::ranges::sort(points);
    return points;
}

std::string solved_text(const ExerciseStep& step, std::uint64_t score,
                        std::optional<std::uint64_t> best_before)
{
    constexpr std::array<std::string_view, 4> links{"with", "in", "by lasting", "by reaching"};
    const std::string_view rank = score == step.par                          ? "That is par!"
                                  : is_better(step.scoring, score, step.par) ? "That beats par!"
                                                                             : "Can you reach par?";
    const bool record = best_before && is_better(step.scoring, score, *best_before);
    return fmt::format("Solved {} {}{}. {}{}{}", links.at(static_cast<std::size_t>(step.scoring)),
                       score_text(step.scoring, score), record ? ", a new best" : "", rank,
                       step.praise.empty() ? "" : " ", step.praise);
}

std::string wrong_answer_text(const ExerciseStep& step, const Answer* given, std::string_view typed)
{
    if (given != nullptr) {
        return "Not quite. " + given->why;
    }
    if (step.awaits == Awaits::choice) {
        return fmt::format("Choose by a number from 1 to {}.", step.answers.size());
    }
    if (trimmed(typed).find(' ') != std::string_view::npos &&
        typed.find_first_of("0123456789") == std::string_view::npos) {
        return "That was not understood. Type just the answer, such as a number.";
    }
    constexpr std::size_t longest_quoted = 20;
    return fmt::format(
        "Not {}. {}", printable(encode_utf8(decode_utf8(trimmed(typed)).substr(0, longest_quoted))),
        step.hint.empty() ? "Try again." : step.hint);
}

std::string unfinished_text(const Attempt& attempt)
{
    const ExerciseStep& step = attempt.step();
    if (attempt.stage == Attempt::Stage::done) {
        return "This step is done, and the lesson has more.";
    }
    switch (step.awaits) {
    case Awaits::generation:
        return fmt::format("The given board has yet to reach generation {}.", step.wanted_number);
    case Awaits::rule:
        return fmt::format("The rule is not {} yet.", step.wanted_rule.name());
    case Awaits::mutation:
        return fmt::format("Mutation is not set to {} yet.", step.wanted_number);
    case Awaits::cells:
        return "The lesson has more cells for you to change.";
    default:
        return "The question is waiting for your answer.";
    }
}

std::string hint_text(const ExerciseStep& step, std::size_t hints_before, const DisplayStyle& look)
{
    const std::vector<Point> cells = sorted_cells(step.solution);
    const std::size_t given_away = hints_before + (step.hint.empty() ? 1 : 0);
    if (given_away == 0 || cells.empty()) {
        return step.hint.empty() ? "This step has no hint." : "Hint: " + step.hint;
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(given_away, cells.size()); ++i) {
        names.push_back(look.cell(cells[i]));
    }
    return fmt::format("Hint: one solution flips {}{}.", joined(names, " "),
                       names.size() < cells.size()
                           ? fmt::format(" and {} more", cells.size() - names.size())
                           : "");
}

} // namespace life
