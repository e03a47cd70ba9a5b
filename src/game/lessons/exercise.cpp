#include "life/game/lessons/exercise.hpp"

#include "life/core/text.hpp"

namespace life {
namespace {

// Each file's name is a number that gives the order, a dash, and the exercise's name.
constexpr EmbeddedFile embedded_lessons[] = {
#include "data/lessons.inc"
};

constexpr EmbeddedFile embedded_puzzles[] = {
#include "data/puzzles.inc"
};

std::vector<ExercisePtr> read_embedded(std::span<const EmbeddedFile> files)
{
    std::vector<ExercisePtr> exercises;
    for (const auto& [stem, text] : files) {
        Exercise exercise = read_exercise(text, std::string(stem));
        exercise.name = stem.substr(stem.find('-') + 1);
        exercise.par_is_best = true;
        exercises.push_back(std::make_shared<const Exercise>(std::move(exercise)));
    }
    return exercises;
}

/// "It dies." and "(1, 0, 0)" become "itdies" and "1,0,0".
std::string bare_answer(std::string_view text)
{
    std::string bare = lower_case(text);
    std::erase_if(bare, [](char c) {
        return std::string_view(" \t.!()[]{}\"'").find(c) != std::string_view::npos;
    });
    return bare;
}

/// Whether a word beside an answer may alter its meaning, as in "not 2", "all but one" and "1 2 3".
bool changes_an_answer(const std::string& word)
{
    constexpr auto doubts = std::to_array<std::string_view>(
        {"not", "no", "never", "or", "and", "but", "except", "than", "wont", "doesnt"});
    const std::string bare = bare_answer(word);
    return std::ranges::count(doubts, bare) > 0 ||
           bare.find_first_of("0123456789") != std::string::npos;
}

} // namespace

bool Exercise::is_better(std::uint64_t score, std::uint64_t other) const
{
    if (challenge) {
        return challenge->kind().is_better(score, other);
    }
    const Scoring scoring = steps.back().scoring;
    return scoring == Scoring::cells || scoring == Scoring::ticks ? score < other : score > other;
}

std::span<const ExercisePtr> built_in_exercises(ExerciseKind kind)
{
    return Curriculum::built_in()->of(kind);
}

std::shared_ptr<const Curriculum> Curriculum::built_in()
{
    static const auto all = std::make_shared<const Curriculum>(
        Curriculum{read_embedded(embedded_lessons), read_embedded(embedded_puzzles)});
    return all;
}

std::optional<std::size_t> Curriculum::number_of(const Exercise& exercise) const
{
    const std::vector<ExercisePtr>& list = of(exercise.kind);
    const auto found = std::ranges::find(list, exercise.key(), &Exercise::key);
    return found == list.end() ? std::nullopt
                               : std::optional<std::size_t>(found - list.begin() + 1);
}

std::vector<Point> sorted_cells(const Pattern& cells)
{
    std::vector<Point> points;
    cells.for_each_cell([&](Point cell) { points.push_back(cell); });
    std::ranges::sort(points);
    return points;
}

const Answer* find_answer(const ExerciseStep& step, std::string_view line)
{
    const std::string typed = bare_answer(line);
    for (std::size_t i = 0; i < step.answers.size() && step.awaits == Awaits::choice; ++i) {
        if (typed == std::to_string(i + 1)) {
            return &step.answers[i];
        }
    }
    for (const Answer& answer : step.answers) {
        for (const std::string& spelling : answer.spellings) {
            if (!typed.empty() && typed == bare_answer(spelling)) {
                return &answer;
            }
        }
    }
    return nullptr;
}

const Answer* find_answer_among_words(const ExerciseStep& step, std::string_view line)
{
    constexpr std::size_t most_words = 16;
    std::vector<std::string> words;
    for (std::string_view word : split(trimmed(line), ' ')) {
        words.emplace_back(word.substr(0, word.find_last_not_of(",?") + 1));
    }
    for (std::size_t length = std::min(words.size(), most_words); length > 0; --length) {
        for (auto first = words.begin(); first + std::ptrdiff_t(length) <= words.end(); ++first) {
            const auto last = first + std::ptrdiff_t(length);
            const Answer* answer = find_answer(step, joined(std::span(first, last), " "));
            if (answer != nullptr && std::none_of(words.begin(), first, changes_an_answer) &&
                std::none_of(last, words.end(), changes_an_answer)) {
                return answer;
            }
        }
    }
    return nullptr;
}

} // namespace life
