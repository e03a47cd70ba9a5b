#pragma once

#include "life/game/contests/challenge.hpp"
#include "life/world/world.hpp"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace life {

enum class ExerciseKind { lesson, puzzle };

/// In the order of ExerciseKind.
constexpr std::array<std::string_view, 2> exercise_words{"lesson", "puzzle"};

constexpr std::string_view exercise_word(ExerciseKind kind)
{
    return exercise_words[static_cast<std::size_t>(kind)];
}

/// Something that must be true of the board. docs/lessons.md says what each kind means.
struct Goal {
    enum class Kind {
        empty,
        still,
        period,
        moves,
        population,
        joined,
        object,
        marked,
        covers,
        // These three judge the player's edit, where the others judge the board at one tick.
        solution,
        added,
        lasts,
    };

    Kind kind;
    /// `least` is the number of `period` and `lasts`. `population` uses both, as a range.
    std::uint64_t least = 0;
    std::uint64_t most = 0;
    /// The object's name, for `object` and `added`.
    std::string name;
};

/// What a puzzle's score measures.
enum class Scoring { cells, ticks, lifetime, population };

struct Answer {
    /// The ways to write it. A list of choices shows the first.
    std::vector<std::string> spellings;
    bool right = false;
    std::string why;
};

/// What a step waits for.
enum class Awaits { reading, answer, choice, generation, rule, mutation, cells };

struct ExerciseStep {
    Awaits awaits = Awaits::reading;
    std::vector<std::string> paragraphs;
    /// What to do, or the question.
    std::string task;
    std::string hint;
    /// Said once the step is done.
    std::string praise;

    /// The board that the step's picture draws. Without one, the step keeps the board as it is.
    std::optional<World> board;
    /// The area of this step's picture, or else of the latest step that had one.
    Rect picture;
    Pattern marks;
    std::optional<bool> counts;
    std::optional<bool> numbers;
    std::optional<Count> speed;

    std::vector<Answer> answers;
    Rule wanted_rule;
    /// The generation for Awaits::generation, or the age for Awaits::mutation.
    std::uint64_t wanted_number = 0;

    /// The cells that the player may flip, and those that the author's solution flips.
    Pattern area;
    Pattern solution;
    std::optional<std::uint64_t> most_changes;
    std::vector<Goal> goals;
    /// The goals must all hold at one tick in this range.
    std::uint64_t first_tick = 0;
    std::uint64_t last_tick = 0;
    Scoring scoring = Scoring::cells;
    std::uint64_t par = 0;

    bool asks() const { return awaits == Awaits::answer || awaits == Awaits::choice; }
};

/// A lesson, or a puzzle, which has just one step. A daily challenge is a puzzle too.
struct Exercise {
    ExerciseKind kind = ExerciseKind::lesson;
    /// What to type. For one that was opened by its path, this is a hash of its text.
    std::string name;
    std::string title;
    std::vector<ExerciseStep> steps;
    std::optional<Challenge> challenge;
    /// Its par is proved to be the best score, as that of each built-in puzzle is.
    bool par_is_best = false;
    /// Only a club's has one. It changes with what a puzzle asks, but not with any wording.
    std::string edition;

    /// Its name in the progress file.
    std::string key() const { return edition.empty() ? name : "club-" + edition; }
    /// "lesson", "puzzle" or "challenge".
    std::string_view word() const { return challenge ? "challenge" : exercise_word(kind); }
    bool is_better(std::uint64_t score, std::uint64_t other) const;
};

using ExercisePtr = std::shared_ptr<const Exercise>;

constexpr std::size_t largest_exercise_file = 256 << 10;

/// Throws Error, naming `source` and the line, for any fault.
Exercise read_exercise(std::string_view bytes, const std::string& source);

/// From easy to hard.
std::span<const ExercisePtr> built_in_exercises(ExerciseKind kind);

/// The lessons and puzzles that a player is offered, in their order.
struct Curriculum {
    static std::shared_ptr<const Curriculum> built_in();

    const std::vector<ExercisePtr>& of(ExerciseKind kind) const
    {
        return kind == ExerciseKind::lesson ? lessons : puzzles;
    }
    /// Its place in of(), counted from 1. Nothing if it is not there.
    std::optional<std::size_t> number_of(const Exercise& exercise) const;

    std::vector<ExercisePtr> lessons;
    std::vector<ExercisePtr> puzzles;
};

/// From west to east, and from north to south within a column.
std::vector<Point> sorted_cells(const Pattern& cells);

/// The answer that a typed line gives, if the step knows it.
const Answer* find_answer(const ExerciseStep& step, std::string_view line);
/// Like find_answer, but the answer may stand among other words, as in "I think 2 cells".
const Answer* find_answer_among_words(const ExerciseStep& step, std::string_view line);

} // namespace life
