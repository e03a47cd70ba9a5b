#include "life/console/learning/records.hpp"

#include "life/console/learning/wording.hpp"
#include "life/game/contests/daily.hpp"

namespace life {
namespace {

Feat feat_of(const Exercise& exercise)
{
    return exercise.challenge                      ? Feat::daily
           : exercise.kind == ExerciseKind::puzzle ? Feat::puzzle
                                                   : Feat::lesson;
}

std::string recent_medals(Day day, std::uint64_t streak, const Progress& progress)
{
    constexpr std::uint64_t most_shown = 7;
    std::string letters;
    for (; letters.size() < std::min(streak, most_shown); --day) {
        if (const std::uint64_t medal = progress.number(Feat::medal, day_text(day)); medal > 0) {
            letters.insert(0, 1, medal == 1 ? 'B' : medal == 2 ? 'S' : 'G');
        }
    }
    return letters;
}

} // namespace

std::optional<Achievement> best_result(const Exercise& exercise, const Progress& progress)
{
    return progress.find(feat_of(exercise), exercise.key());
}

ExercisePtr sequel_of(const Exercise& exercise, const Curriculum& curriculum,
                      const Progress& progress)
{
    std::vector<ExercisePtr> order = curriculum.of(exercise.kind);
    if (const auto number = curriculum.number_of(exercise)) {
        std::ranges::rotate(order, order.begin() + static_cast<std::ptrdiff_t>(*number));
        order.pop_back();
    }
    if (exercise.kind == ExerciseKind::lesson) {
        order.insert(order.end(), curriculum.puzzles.begin(), curriculum.puzzles.end());
    }
    std::ranges::stable_partition(order, [&](const ExercisePtr& other) {
        return !exercise.edition.empty() && !other->edition.empty();
    });
    const auto found = std::ranges::find_if(
        order, [&](const ExercisePtr& other) { return !best_result(*other, progress); });
    return found == order.end() ? nullptr : *found;
}

void read_records(Attempt& attempt, const Progress& progress)
{
    const Exercise& exercise = *attempt.exercise;
    attempt.best = best_result(exercise, progress);
    attempt.hints = attempt.is_puzzle() ? progress.number(Feat::hints, exercise.key()) : 0;
    if (attempt.is_todays) {
        attempt.streak = streak_on(exercise.challenge->day, progress);
        attempt.recent_medals = recent_medals(exercise.challenge->day, attempt.streak, progress);
    }
    attempt.sequel = sequel_of(exercise, *attempt.curriculum, progress);
}

void record_result(Attempt& attempt, std::uint64_t score, const Pattern& flips, Progress& progress,
                   const Budget& budget)
{
    using enum Progress::Keep;
    const Exercise& exercise = *attempt.exercise;
    const auto& challenge = exercise.challenge;
    progress.note(feat_of(exercise), exercise.key(),
                  {score, attempt.hints, sorted_cells(challenge ? flips : Pattern{})},
                  exercise.is_better(1, 0) ? highest : lowest, budget);
    if (attempt.is_todays && challenge->medal_for(score) > 0) {
        progress.note(Feat::medal, exercise.name, {challenge->medal_for(score)}, highest, budget);
    }
    read_records(attempt, progress);
}

void record_step(const Attempt& attempt, Progress& progress, const Budget& budget)
{
    const bool achieved =
        attempt.stage == Attempt::Stage::done && attempt.step().awaits != Awaits::reading;
    const std::size_t steps_done = attempt.finished() ? 0 : attempt.step_index + (achieved ? 1 : 0);
    if (steps_done != progress.number(Feat::step, attempt.exercise->key())) {
        progress.note(Feat::step, attempt.exercise->key(), {steps_done}, Progress::Keep::latest,
                      budget);
    }
}

} // namespace life
