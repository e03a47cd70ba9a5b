#include "life/analysis/objects/names.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/format/text/clean_text.hpp"
#include "life/format/text/lines.hpp"
#include "life/game/lessons/exercise.hpp"
#include "life/game/lessons/exercise_line.hpp"
#include "life/rule/parser.hpp"
#include "life/world/editing.hpp"

#include <fmt/format.h>
#include <set>

namespace life {
namespace {

constexpr std::uint64_t exercise_version = 1;
constexpr std::size_t most_exercise_steps = 100;
constexpr std::size_t largest_exercise_picture = 64;
constexpr std::size_t most_paragraphs = 6;
constexpr std::size_t most_answers = 9;
constexpr std::size_t most_goals = 8;
constexpr std::size_t longest_exercise_text = 400;
constexpr std::size_t longest_exercise_title = 40;
constexpr std::uint64_t most_exercise_ticks = 10'000;
constexpr std::uint64_t largest_goal_number = 1'000'000;
constexpr std::uint64_t longest_goal_period = 100;

/// Each list is in the order of the values that its words stand for.
constexpr auto scoring_words =
    std::to_array<std::string_view>({"cells", "ticks", "lifetime", "population"});
constexpr auto await_words = std::to_array<std::string_view>({"generation", "rule", "mutation"});
constexpr auto switch_words = std::to_array<std::string_view>({"off", "on"});
constexpr auto goal_words =
    std::to_array<std::string_view>({"empty", "still", "period", "moves", "population", "joined",
                                     "object", "marked", "covers", "solution", "added", "lasts"});

// Each take_ function reads the rest of a line, after its keyword.

std::string take_object_name(ExerciseLine& line)
{
    const std::string typed = folded_name(line.text(longest_exercise_title));
    for (const NamedCode& known : name_tables().objects) {
        if (folded_name(known.name) == typed) {
            return std::string(known.name);
        }
    }
    line.fail("expected the name of an object, such as block or glider");
}

Rule take_exercise_rule(ExerciseLine& line)
{
    const std::string text = line.text(longest_exercise_text);
    try {
        // Only built-in names are known here, so a rule never leads to a file.
        return parse_rule(text, built_in_rule_names());
    } catch (const Error& error) {
        line.fail(error.what());
    }
}

Goal take_goal(ExerciseLine& line)
{
    Goal goal{static_cast<Goal::Kind>(line.choice(goal_words))};
    if (goal.kind == Goal::Kind::period) {
        goal.least = line.number(2, longest_goal_period);
    } else if (goal.kind == Goal::Kind::lasts) {
        goal.least = line.number(1, most_exercise_ticks);
    } else if (goal.kind == Goal::Kind::population) {
        goal.least = line.number(0, largest_goal_number);
        goal.most = line.empty() ? goal.least : line.number(goal.least, largest_goal_number);
    } else if (goal.kind == Goal::Kind::object || goal.kind == Goal::Kind::added) {
        goal.name = take_object_name(line);
    }
    return goal;
}

Answer take_step_answer(ExerciseLine& line, bool right)
{
    const std::string text = line.text(longest_exercise_text);
    std::string_view rest = text;
    Answer answer{strings_of(split(take_until(rest, ":"), '|'), trimmed), right};
    take_prefix(rest, ":");
    answer.why = trimmed(rest);
    if (answer.why.empty() || std::ranges::count(answer.spellings, "") != 0) {
        line.fail("expected an answer, a colon, and why it is right or wrong");
    }
    return answer;
}

/// Gathers the lines of one step.
class StepReader {
public:
    /// Errors about what the step lacks point at `opening`, its first line.
    explicit StepReader(ExerciseLine opening) : opening_(std::move(opening)) {}

    void take(const std::string& keyword, ExerciseLine& line);
    void take_row(ExerciseLine& line);
    ExerciseStep finish(const Exercise& so_far);

private:
    // Each passes a keyword that it does not know on to the next, and the last refuses it.
    void take_words(const std::string& keyword, ExerciseLine& line);
    void take_setting(const std::string& keyword, ExerciseLine& line);
    void take_aim(const std::string& keyword, ExerciseLine& line);
    void await(Awaits awaits, const ExerciseLine& line);
    void draw_board();
    void check_goals() const;
    void require(bool holds, std::string_view need) const
    {
        if (!holds) {
            opening_.fail(fmt::format("the step that begins here needs {}", need));
        }
    }

    ExerciseLine opening_;
    ExerciseStep step_;
    World blank_;
    std::vector<std::string> rows_;
    std::set<std::string> seen_;
};

void StepReader::take(const std::string& keyword, ExerciseLine& line)
{
    const bool repeats = keyword == "say" || keyword == "right" || keyword == "wrong" ||
                         keyword == "goal" || keyword == "mark";
    if (!seen_.insert(keyword).second && !repeats) {
        line.fail(fmt::format("this step already has a '{}' line", keyword));
    }
    take_words(keyword, line);
    if (step_.paragraphs.size() > most_paragraphs || step_.answers.size() > most_answers ||
        step_.goals.size() > most_goals) {
        line.fail(fmt::format("a step has at most {} paragraphs, {} answers and {} goals",
                              most_paragraphs, most_answers, most_goals));
    }
}

void StepReader::take_words(const std::string& keyword, ExerciseLine& line)
{
    if (keyword == "say") {
        step_.paragraphs.push_back(line.text(longest_exercise_text));
    } else if (keyword == "do" || keyword == "ask" || keyword == "choose") {
        if (!step_.task.empty()) {
            line.fail("a step has just one of do, ask and choose");
        }
        if (keyword != "do") {
            await(keyword == "ask" ? Awaits::answer : Awaits::choice, line);
        }
        step_.task = line.text(longest_exercise_text);
    } else if (keyword == "right" || keyword == "wrong") {
        step_.answers.push_back(take_step_answer(line, keyword == "right"));
    } else if (keyword == "hint" || keyword == "done") {
        (keyword == "hint" ? step_.hint : step_.praise) = line.text(longest_exercise_text);
    } else {
        take_setting(keyword, line);
    }
}

void StepReader::take_setting(const std::string& keyword, ExerciseLine& line)
{
    if (keyword == "rule") {
        blank_.rule = take_exercise_rule(line);
    } else if (keyword == "mutation") {
        blank_.mutation.threshold = static_cast<unsigned>(line.number(0, Mutation::max_threshold));
    } else if (keyword == "mark") {
        do {
            step_.marks = step_.marks.with_cell(line.cell());
        } while (!line.empty());
    } else if (keyword == "counts" || keyword == "hints" || keyword == "numbers") {
        (keyword == "numbers" ? step_.numbers : step_.counts) = line.choice(switch_words) == 1;
    } else if (keyword == "speed") {
        step_.speed = line.number(1, 1000);
    } else {
        take_aim(keyword, line);
    }
}

void StepReader::take_aim(const std::string& keyword, ExerciseLine& line)
{
    if (keyword == "goal") {
        await(Awaits::cells, line);
        step_.goals.push_back(take_goal(line));
    } else if (keyword == "await") {
        constexpr std::array kinds{Awaits::generation, Awaits::rule, Awaits::mutation};
        const Awaits awaits = kinds.at(line.choice(await_words));
        await(awaits, line);
        if (awaits == Awaits::rule) {
            step_.wanted_rule = take_exercise_rule(line);
        } else {
            step_.wanted_number = line.number(1, most_exercise_ticks);
        }
    } else if (keyword == "at" || keyword == "within") {
        if (seen_.contains("at") && seen_.contains("within")) {
            line.fail("a step has just one of at and within");
        }
        step_.last_tick = line.number(0, most_exercise_ticks);
        step_.first_tick = keyword == "at" ? step_.last_tick : 0;
    } else if (keyword == "cells") {
        step_.most_changes = line.number(1, largest_exercise_picture * largest_exercise_picture);
    } else if (keyword == "par") {
        step_.par = line.number(0, largest_goal_number);
        step_.scoring = static_cast<Scoring>(line.choice(scoring_words));
    } else {
        line.fail("unknown keyword");
    }
}

void StepReader::await(Awaits awaits, const ExerciseLine& line)
{
    if (step_.awaits != Awaits::reading && step_.awaits != awaits) {
        line.fail("a step has just one of a question, an await and goals");
    }
    step_.awaits = awaits;
}

void StepReader::take_row(ExerciseLine& line)
{
    const std::string_view row = line.word("a row of cells");
    if (const std::size_t odd = row.find_first_not_of(".O-o*x"); odd != std::string_view::npos) {
        line.fail("expected one of . O - o * x", odd);
    }
    if (row.size() > largest_exercise_picture || rows_.size() == largest_exercise_picture) {
        line.fail(fmt::format("a picture is at most {0}x{0} cells", largest_exercise_picture));
    }
    if (!rows_.empty() && row.size() != rows_.front().size()) {
        line.fail(fmt::format("expected {} cells, as in the first row", rows_.front().size()));
    }
    rows_.emplace_back(row);
}

void StepReader::draw_board()
{
    step_.picture =
        Rect::centred(static_cast<Coord>(rows_.front().size()), static_cast<Coord>(rows_.size()));
    const auto cells_drawn_as = [&](std::string_view letters) {
        PatternBuilder builder;
        for (Coord y = 0; y < std::ssize(rows_); ++y) {
            for (Coord x = 0; x < std::ssize(rows_[y]); ++x) {
                if (letters.find(rows_[y][x]) != std::string_view::npos) {
                    builder.add_cell(step_.picture.top_left() + Point{x, y});
                }
            }
        }
        return builder.build();
    };
    require(blank_.rule.grid.area().contains(step_.picture),
            "a picture that fits its rule's board");
    try {
        check_combination(blank_.rule, blank_.mutation);
    } catch (const Error& error) {
        opening_.fail(error.what());
    }
    step_.board = with_cells(blank_, cells_drawn_as("Oox"));
    step_.area = cells_drawn_as("-o*x");
    step_.solution = cells_drawn_as("*x");
}

void StepReader::check_goals() const
{
    require(!step_.area.empty(), "a picture with cells that may be changed");
    bool needs_lifetime = step_.scoring == Scoring::lifetime;
    for (const Goal& goal : step_.goals) {
        const bool needs_marks = goal.kind == Goal::Kind::marked || goal.kind == Goal::Kind::covers;
        require(!needs_marks || !step_.marks.empty(), "a 'mark' line");
        require(goal.kind != Goal::Kind::solution || !step_.solution.empty(),
                "a * or an x in its picture");
        needs_lifetime = needs_lifetime || goal.kind == Goal::Kind::lasts;
    }
    require(!needs_lifetime || can_analyse_quickly(blank_),
            "a rule under which a lifetime can be measured");
}

ExerciseStep StepReader::finish(const Exercise& so_far)
{
    if (rows_.empty()) {
        require(!so_far.steps.empty() && !seen_.contains("rule") && !seen_.contains("mutation"),
                "a picture");
        step_.picture = so_far.steps.back().picture;
    } else {
        draw_board();
    }
    if (so_far.kind == ExerciseKind::puzzle) {
        require(step_.awaits == Awaits::cells, "a 'goal' line");
        require(seen_.contains("par"), "a 'par' line");
    }
    if (step_.awaits == Awaits::cells) {
        check_goals();
    }
    require(step_.marks.empty() || step_.picture.contains(*step_.marks.bounds()),
            "its marks inside its picture");
    require(step_.awaits == Awaits::reading || !step_.task.empty(), "a 'do' line");
    require(step_.awaits != Awaits::reading || step_.task.empty(), "a 'goal' or an 'await' line");
    require(!step_.task.empty() || !step_.paragraphs.empty(), "a 'say' line");
    require(step_.asks() || step_.answers.empty(), "an 'ask' or a 'choose' line");
    require(!step_.asks() || std::ranges::any_of(step_.answers, &Answer::right), "a 'right' line");
    return step_;
}

ExerciseKind take_exercise_header(ExerciseLine line)
{
    if (line.empty() || lower_case(line.word("")) != "#life") {
        line.fail(
            "this is not a lesson or a puzzle, which begins '#life lesson 1' or '#life puzzle 1'");
    }
    const auto kind = static_cast<ExerciseKind>(line.choice(exercise_words));
    if (const std::uint64_t version = line.number(1, largest_goal_number);
        version > exercise_version) {
        line.fail(fmt::format("this {} is of version {}, and needs a newer life",
                              exercise_word(kind), version));
    }
    line.expect_end();
    return kind;
}

} // namespace

Exercise read_exercise(std::string_view bytes, const std::string& source)
{
    refuse_utf16(bytes, source);
    const CleanText clean(bytes);
    std::string_view text = clean.text();
    const ExerciseLine header(source, 1, take_line(text));
    Exercise exercise{take_exercise_header(header),
                      fmt::format("file-{:016x}", stable_hash(trimmed(clean.text())))};
    std::optional<StepReader> step;
    if (exercise.kind == ExerciseKind::puzzle) {
        step.emplace(header);
    }
    for (std::size_t number = 2; !text.empty(); ++number) {
        const std::string_view content = take_line(text);
        if (content.empty() || content.starts_with('#')) {
            continue;
        }
        ExerciseLine line(source, number, content);
        const std::string keyword = lower_case(line.word(""));
        if (keyword == "title") {
            exercise.title = line.text(longest_exercise_title);
        } else if (keyword == "step") {
            if (exercise.kind == ExerciseKind::puzzle ||
                exercise.steps.size() + 1 == most_exercise_steps) {
                line.fail(
                    fmt::format("a lesson has at most {} steps, and a puzzle has no 'step' line",
                                most_exercise_steps));
            }
            if (step) {
                exercise.steps.push_back(step->finish(exercise));
            }
            step.emplace(line);
        } else if (!step) {
            line.fail("expected title or step");
        } else if (keyword == "|") {
            step->take_row(line);
        } else {
            step->take(keyword, line);
        }
        line.expect_end();
    }
    if (!step || exercise.title.empty()) {
        header.fail(fmt::format("this file has no '{}' line", step ? "title" : "step"));
    }
    exercise.steps.push_back(step->finish(exercise));
    return exercise;
}

} // namespace life
