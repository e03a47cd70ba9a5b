#pragma once

#include "life/game/lessons/exercise.hpp"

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
    std::optional<std::uint64_t> best;
    /// The lesson or puzzle to offer after this one. Null if none is left.
    ExercisePtr sequel;
    /// Changes whenever a picture is put on the board, so that the screen fits its view to it.
    std::uint64_t pictures_shown = 0;

    const ExerciseStep& step() const { return exercise->steps[step_index]; }
    bool is_puzzle() const { return exercise->kind == ExerciseKind::puzzle; }
    bool on_last_step() const { return step_index + 1 == exercise->steps.size(); }
    bool finished() const { return stage == Stage::done && on_last_step(); }
    bool wants_answer() const { return step().asks() && stage != Stage::done; }
};

} // namespace life
