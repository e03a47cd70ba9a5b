#pragma once

#include "life/game/lessons/attempt.hpp"

// What lessons, puzzles and challenges keep in the Progress.

namespace life {

/// Nothing if it is unsolved. A lesson scores 0.
std::optional<Achievement> best_result(const Exercise& exercise, const Progress& progress);

/// The first unsolved one after `exercise`, going round those of its kind. Once all lessons are
/// solved it is a puzzle, and once all puzzles are it is null. A club's own lead on to each other
/// first.
ExercisePtr sequel_of(const Exercise& exercise, const Curriculum& curriculum,
                      const Progress& progress);

/// Brings the attempt's best, hints, streak and sequel up to date.
void read_records(Attempt& attempt, const Progress& progress);
/// Keeps the score if it is the best yet, and any medal of today's challenge.
void record_result(Attempt& attempt, std::uint64_t score, const Pattern& flips, Progress& progress,
                   const Budget& budget);
/// Keeps the step at which the lesson is to go on.
void record_step(const Attempt& attempt, Progress& progress, const Budget& budget);

} // namespace life
