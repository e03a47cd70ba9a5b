#pragma once

#include "life/console/display/display_style.hpp"
#include "life/game/lessons/attempt.hpp"

namespace life {

/// One paragraph of what a lesson or puzzle shows. Text between backquotes is to be typed.
struct Passage {
    enum class Role { right, wrong, hint, story, task, choice, figures, prompt };

    Role role;
    std::string text;
};

/// "Lesson 1: The four rules".
std::string attempt_title(const Attempt& attempt);
/// All that there is to read now, in order. It names keys if `keys`, and otherwise commands.
std::vector<Passage> attempt_passages(const Attempt& attempt, bool keys);
/// Wrapped, with a blank line between passages if `spaced`.
std::vector<Line> passage_lines(std::span<const Passage> passages, int width, bool spaced,
                                const DisplayStyle& look);

/// "3 cells", "40 ticks".
std::string score_text(const Exercise& exercise, std::uint64_t score);
/// " with 2 hints", or "" for none.
std::string with_hints_text(std::uint64_t hints);
/// So many stars of three.
std::string stars_text(std::size_t stars, const DisplayStyle& look);
/// One for a solved puzzle, one for par, and one for doing without hints.
std::size_t stars_for(const Exercise& puzzle, const Achievement& result);
/// For the attempt's score, before that is recorded.
std::string solved_text(const Attempt& attempt);
/// For the attempt's score, once that is recorded.
std::string challenge_text(const Attempt& attempt, const std::optional<Achievement>& best_before);
/// One line about the best try at a challenge, which gives none of its cells away.
std::string share_text(const Attempt& attempt);
/// `given` is null for an answer that the step does not know.
std::string wrong_answer_text(const ExerciseStep& step, const Answer* given,
                              std::string_view typed);
/// What a lesson is still waiting for.
std::string unfinished_text(const Attempt& attempt);
/// After the author's hint, each further one gives away another cell of the solution.
Pattern revealed_cells(const ExerciseStep& step, std::size_t hints_before);
std::string hint_text(const ExerciseStep& step, std::size_t hints_before, const DisplayStyle& look);

} // namespace life
