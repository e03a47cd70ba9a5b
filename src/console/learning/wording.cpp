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
    if (attempt.is_challenge()) {
        return {"Each flip with `.` is scored at once. `Enter` shows what happens.",
                type + " `check` gives a line to post."};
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
                           : "the daily challenge.";
        return {"Press `Enter` for " + offer, "Type `next` for " + offer};
    }
    switch (attempt.stage) {
    case Attempt::Stage::done:
        return {"Press `Enter` to go on.", "Type `next` to go on."};
    case Attempt::Stage::astray:
        if (attempt.step().awaits == Awaits::cells && !attempt.has_run && !attempt.rules_changed) {
            return {"Flip a cell back with `.`, or press `Enter` to take that back.",
                    "`toggle` a cell back, or type `retry` to take that back."};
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

/// The lines of figures under a puzzle's task.
std::vector<std::string> score_lines(const Attempt& attempt)
{
    const Exercise& exercise = *attempt.exercise;
    const auto& best = attempt.best;
    const std::string yours =
        "Your best: " + (best ? count_text(best->number) + with_hints_text(best->hints) : "none") +
        '.';
    if (!exercise.challenge) {
        return {fmt::format("Par: {}. {}", score_text(exercise, attempt.step().par), yours)};
    }
    const auto& [bronze, silver, gold] = exercise.challenge->medals;
    return {attempt.score ? fmt::format("This try: `{}`.", score_text(exercise, *attempt.score))
                          : "",
            yours, fmt::format("Bronze {}, silver {}, gold {}.", bronze, silver, gold),
            attempt.streak > 0 ? fmt::format("Streak: {}.", counted(attempt.streak, "day")) : ""};
}

} // namespace

std::string attempt_title(const Attempt& attempt)
{
    if (attempt.is_challenge()) {
        return fmt::format("{}: {}", attempt.is_todays ? "Today" : attempt.exercise->name,
                           attempt.exercise->title);
    }
    const auto number = attempt.curriculum->number_of(*attempt.exercise);
    return fmt::format("{}{}: {}", attempt.is_puzzle() ? "Puzzle" : "Lesson",
                       number ? fmt::format(" {}", *number) : "", attempt.exercise->title);
}

std::vector<Passage> attempt_passages(const Attempt& attempt, bool keys)
{
    const ExerciseStep& step = attempt.step();
    const bool achieved = attempt.stage == Attempt::Stage::done && step.awaits != Awaits::reading;
    // If this step is not achieved yet, any praise is for the previous step, and so comes first.
    const bool praise_first =
        attempt.remark == Attempt::Remark::right && !achieved && !attempt.is_challenge();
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
    for (const std::string& line :
         attempt.is_puzzle() ? score_lines(attempt) : std::vector<std::string>{}) {
        add(figures, line);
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

std::string score_text(const Exercise& exercise, std::uint64_t score)
{
    if (exercise.challenge) {
        return counted(score, exercise.challenge->kind().unit);
    }
    const Scoring scoring = exercise.steps.back().scoring;
    return counted(score,
                   scoring == Scoring::ticks || scoring == Scoring::lifetime ? "tick" : "cell");
}

std::string with_hints_text(std::uint64_t hints)
{
    return hints == 0 ? "" : " with " + counted(hints, "hint");
}

std::string stars_text(std::size_t stars, const DisplayStyle& look)
{
    const std::u32string_view marks = look.ascii() ? U"*-" : U"★☆";
    return encode_utf8(std::u32string(stars, marks[0]) + std::u32string(3 - stars, marks[1]));
}

std::size_t stars_for(const Exercise& puzzle, const Achievement& result)
{
    const bool at_par = !puzzle.is_better(puzzle.steps.back().par, result.number);
    return 1 + (at_par ? 1 : 0) + (result.hints == 0 ? 1 : 0);
}

std::string solved_text(const Attempt& attempt)
{
    constexpr std::array<std::string_view, 4> links{"with", "in", "by lasting", "by reaching"};
    const Exercise& puzzle = *attempt.exercise;
    const ExerciseStep& step = attempt.step();
    const std::uint64_t score = *attempt.score;
    const std::string_view at_par =
        puzzle.par_is_best ? "That is par, and the best possible!" : "That is par!";
    const std::string_view rank = score == step.par                   ? at_par
                                  : puzzle.is_better(score, step.par) ? "That beats par!"
                                                                      : "Can you reach par?";
    const bool record = attempt.best && puzzle.is_better(score, attempt.best->number);
    return fmt::format("Solved {} {}{}. {}{}{}", links.at(static_cast<std::size_t>(step.scoring)),
                       score_text(puzzle, score), record ? ", a new best" : "", rank,
                       step.praise.empty() ? "" : " ", step.praise);
}

std::string challenge_text(const Attempt& attempt, const std::optional<Achievement>& best_before)
{
    const Challenge& challenge = *attempt.exercise->challenge;
    const std::size_t medal = challenge.medal_for(*attempt.score);
    std::string text;
    if (medal > (best_before ? challenge.medal_for(best_before->number) : 0)) {
        text = fmt::format("You have won {}! ", medal_words.at(medal));
    } else if (best_before && attempt.best != best_before) {
        text = "A new best! ";
    }
    const std::size_t held = challenge.medal_for(attempt.best->number);
    if (held < challenge.medals.size()) {
        return text + fmt::format("For {}, get {} {}.", medal_words.at(held + 1),
                                  challenge.kind().least_wins ? "down to" : "up to",
                                  challenge.medals.at(held));
    }
    text += attempt.best->number == 0 ? "That is perfect." : "Gold is not the limit.";
    return attempt.is_todays
               ? fmt::format("{} Tomorrow: {}. For more now, type `daily yesterday`.", text,
                             challenge_kind(challenge.day + std::chrono::days(1)).title)
               : text;
}

std::string share_text(const Attempt& attempt)
{
    const Exercise& daily = *attempt.exercise;
    const Achievement& best = *attempt.best;
    return fmt::format("life daily {}, {}: {}, {}{}{}", daily.name, daily.title,
                       score_text(daily, best.number),
                       medal_words.at(daily.challenge->medal_for(best.number)),
                       best.hints > 0 ? ", " + counted(best.hints, "hint") : "",
                       attempt.streak > 1 ? fmt::format(", {}-day streak {}", attempt.streak,
                                                        attempt.recent_medals)
                                          : "");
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

Pattern revealed_cells(const ExerciseStep& step, std::size_t hints_before)
{
    const std::vector<Point> cells = sorted_cells(step.solution);
    Pattern revealed;
    for (std::size_t i = 0; i < std::min(hints_before + (step.hint.empty() ? 1 : 0), cells.size());
         ++i) {
        revealed = revealed.with_cell(cells[i]);
    }
    return revealed;
}

std::string hint_text(const ExerciseStep& step, std::size_t hints_before, const DisplayStyle& look)
{
    const Pattern revealed = revealed_cells(step, hints_before);
    if (revealed.empty()) {
        return step.hint.empty() ? "This step has no hint." : "Hint: " + step.hint;
    }
    const auto names =
        strings_of(sorted_cells(revealed), [&](Point cell) { return look.cell(cell); });
    const Count more = (step.solution - revealed).population();
    return fmt::format("Hint: one solution flips {}{}.", joined(names, " "),
                       more.is_zero() ? "" : fmt::format(" and {} more", count_text(more)));
}

} // namespace life
