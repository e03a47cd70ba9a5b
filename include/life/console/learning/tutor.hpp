#pragma once

#include "life/game/history/moment.hpp"
#include "life/game/lessons/attempt.hpp"
#include "life/game/lessons/judge.hpp"

namespace life {

class ChangeContext;

/// Leads a player through lessons, puzzles and daily challenges on one tab's board.
class Tutor {
public:
    /// Nothing while no lesson or puzzle is open.
    const std::optional<Attempt>& attempt() const { return attempt_; }

    /// A lesson goes on from the step where it was left, unless it is to begin `again`.
    void open(ChangeContext& context, const ExercisePtr& exercise, bool again = false);
    /// Forgets the attempt, and leaves the board as it is.
    void close() { attempt_.reset(); }
    // These throw Error if nothing is open.
    Attempt& opened();
    void check(ChangeContext& context);
    void hint(ChangeContext& context);
    void next(ChangeContext& context);
    void retry(ChangeContext& context);

    /// Call only if is_answer accepts the line.
    void answer(ChangeContext& context, std::string_view line);
    /// Updates the attempt from the board. Call after any command, and at the end of a run.
    void follow(ChangeContext& context);
    /// How long START should run, where the step has an end to run to.
    std::optional<Count> ticks_to_run(ChangeContext& context);

private:
    void resume_lesson(ChangeContext& context);
    void lay_out_best_try(ChangeContext& context);
    void take_step_settings(ChangeContext& context, const ExerciseStep& step);
    void enter_step(ChangeContext& context, std::size_t index, const std::optional<World>& board);
    void complete_step(ChangeContext& context, std::string praise, bool holds_reading = false);
    bool take_edit(ChangeContext& context);
    void follow_cells(ChangeContext& context);
    void follow_awaited(ChangeContext& context);
    void take_verdict(ChangeContext& context, const Verdict& verdict);
    void take_challenge_verdict(ChangeContext& context, const Verdict& verdict);
    void score_try(ChangeContext& context);
    void record_lesson(ChangeContext& context);
    Verdict judge_board(ChangeContext& context) const;
    bool board_is_as_given(ChangeContext& context) const;
    void say(Attempt::Remark remark, std::string text);
    void show(ChangeContext& context, bool with_board, std::string json = {});

    std::optional<Attempt> attempt_;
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
