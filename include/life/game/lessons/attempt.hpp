#pragma once

#include "life/game/lessons/exercise.hpp"
#include "life/game/lessons/progress.hpp"

namespace life {

/// How far the player has got in a lesson or puzzle. It holds all that the screen needs to show it.
struct Attempt {
    enum class Stage {
        working,
        /// The board has run too far, or breaks the step's conditions. The player must restore it.
        astray,
        done,
    };
    enum class Remark { right, wrong, hint };

    ExercisePtr exercise;
    /// What was on offer when it was opened.
    std::shared_ptr<const Curriculum> curriculum = Curriculum::built_in();
    std::size_t step_index = 0;
    Stage stage = Stage::working;
    /// The reply to what the player did last.
    std::string feedback;
    Remark remark = Remark::hint;
    /// How many cells the player has flipped.
    Count changes;
    /// Whether the board has ticked since the step began.
    bool has_run = false;
    /// The rule, the board's size or the mutation differs from what the step set up.
    bool rules_changed = false;
    /// Whether the axes have numbers.
    bool numbered = true;
    /// The cells that hints have given away.
    Pattern revealed;
    /// How many hints the player has ever taken for this puzzle.
    std::uint64_t hints = 0;
    /// A solved puzzle's score, or that of a challenge's present try.
    std::optional<std::uint64_t> score;
    std::optional<Achievement> best;
    /// It is the challenge of the day on which it was opened, so a medal adds to the streak.
    bool is_todays = false;
    std::uint64_t streak = 0;
    /// The first letter of each of the streak's last seven medals, as in "BSGG".
    std::string recent_medals;
    /// The lesson or puzzle to offer after this one. Null if none is left.
    ExercisePtr sequel;
    /// Changes whenever a picture is put on the board, so that the screen fits its view to it.
    std::uint64_t pictures_shown = 0;

    const ExerciseStep& step() const { return exercise->steps[step_index]; }
    bool is_puzzle() const { return exercise->kind == ExerciseKind::puzzle; }
    bool is_challenge() const { return exercise->challenge.has_value(); }
    bool on_last_step() const { return step_index + 1 == exercise->steps.size(); }
    bool finished() const { return stage == Stage::done && on_last_step(); }
    bool wants_answer() const { return step().asks() && stage != Stage::done; }
};

} // namespace life
