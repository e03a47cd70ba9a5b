#pragma once

#include "life/game/lessons/attempt.hpp"
#include "life/game/lessons/judge.hpp"
#include "life/game/lessons/solved.hpp"
#include "life/game/storage/saved_game.hpp"

namespace life {

class ChangeContext;

/// Leads a player through lessons and puzzles on one tab's board.
class Tutor {
public:
    /// `solved` is shared by all of a player's tabs, and must outlive this.
    explicit Tutor(SolvedExercises& solved) : solved_(solved) {}

    /// Nothing while no lesson or puzzle is open.
    const std::optional<Attempt>& attempt() const { return attempt_; }

    void list(ChangeContext& context, ExerciseKind kind);
    void open(ChangeContext& context, const ExercisePtr& exercise);
    // These throw Error if nothing is open.
    void check(ChangeContext& context);
    void hint(ChangeContext& context);
    void next(ChangeContext& context);
    void retry(ChangeContext& context);
    void leave(ChangeContext& context);

    /// Call only if is_answer accepts the line.
    void answer(ChangeContext& context, std::string_view line);
    /// Updates the attempt from the board. Call after any command, and at the end of a run.
    void follow(ChangeContext& context);
    /// How long START should run, where the step has an end to run to.
    std::optional<Count> ticks_to_run(ChangeContext& context);

private:
    Attempt& opened();
    void enter_step(ChangeContext& context, std::size_t index);
    void complete_step(ChangeContext& context, std::string praise);
    void follow_cells(ChangeContext& context);
    void follow_awaited(ChangeContext& context);
    void take_verdict(ChangeContext& context, const Verdict& verdict);
    Verdict judge_board(ChangeContext& context) const;
    bool board_is_as_given(ChangeContext& context) const;
    void say(Attempt::Remark remark, std::string text);
    void show(ChangeContext& context, bool with_board, std::string json = {});
    /// Calls `use`, and turns any fault of the progress file into a warning.
    void use_progress(ChangeContext& context, const std::function<void()>& use);
    void record(ChangeContext& context, std::uint64_t score);

    SolvedExercises& solved_;
    std::optional<Attempt> attempt_;
    /// What the player had before the first lesson or puzzle was opened.
    std::optional<SavedGame> own_;
    /// The board as this step began, and as last edited within the step's limits.
    Moment given_;
    Moment last_try_;
    /// The game as follow() last saw it.
    std::uint64_t seen_revision_ = 0;
    std::uint64_t seen_edit_ = 0;
    std::size_t hints_given_ = 0;
};

/// Calls Tutor::follow for the current tab.
void follow_exercise(ChangeContext& context);

/// Whether a typed line is meant for the question that is waiting, and is no command.
bool is_answer(const std::optional<Attempt>& attempt, std::string_view line);

} // namespace life
