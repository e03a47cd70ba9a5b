// The part of Tutor that reacts to changes of the board. tutor.cpp handles the player's commands.

#include "life/console/context.hpp"
#include "life/console/learning/pages.hpp"
#include "life/console/learning/tutor.hpp"

#include <utility>

namespace life {

std::optional<Count> Tutor::ticks_to_run(ChangeContext& context)
{
    if (!attempt_ || attempt_->stage == Attempt::Stage::done) {
        return std::nullopt;
    }
    const ExerciseStep& step = attempt_->step();
    const std::uint64_t end = step.awaits == Awaits::cells ? judge_board(context).ticks_to_show
                              : step.awaits == Awaits::generation ? step.wanted_number
                                                                  : 0;
    // Where every tick is printed, more than this would bury the verdict.
    constexpr std::uint64_t most_printed = 150;
    const Count left = std::min(Count{end} - context.world().generation,
                                context.on_screen() ? Count{end} : Count{most_printed});
    return left.is_zero() ? std::nullopt : std::optional(left);
}

void follow_exercise(ChangeContext& context) { context.tutor().follow(context); }

void Tutor::follow(ChangeContext& context)
{
    if (!attempt_ || context.game().running() ||
        std::exchange(seen_revision_, context.game().revision()) == context.game().revision()) {
        return;
    }
    if (attempt_->stage == Attempt::Stage::done && !attempt_->is_puzzle()) {
        return;
    }
    attempt_->step().awaits == Awaits::cells ? follow_cells(context) : follow_awaited(context);
    seen_revision_ = context.game().revision();
}

/// Takes note of the board as the player has just edited it. Returns whether that is a fair try.
bool Tutor::take_edit(ChangeContext& context)
{
    Attempt& attempt = *attempt_;
    const Era& era = context.game().era();
    seen_edit_ = era.edit;
    const std::string broken = broken_limit(attempt.step(), era.start);
    if (era.start.generation.is_zero()) {
        attempt.changes = (era.start.cells.live() ^ given_.world.cells.live()).population();
    }
    attempt.rules_changed =
        era.start.rule != given_.world.rule || era.start.mutation != given_.world.mutation;
    attempt.stage = broken.empty() ? Attempt::Stage::working : Attempt::Stage::astray;
    // A hint stays while the player acts on it.
    if (!broken.empty() || attempt.remark != Attempt::Remark::hint || hints_given_ == 0) {
        say(Attempt::Remark::wrong, broken);
    }
    score_try(context);
    const bool fair = broken.empty() && context.world().generation.is_zero();
    last_try_ = fair ? context.game().moment() : last_try_;
    return fair;
}

void Tutor::follow_cells(ChangeContext& context)
{
    Attempt& attempt = *attempt_;
    const Era& era = context.game().era();
    attempt.has_run = !context.world().generation.is_zero();
    if (seen_edit_ == era.edit) {
        // A puzzle may be watched tick by tick, for as long as there is something to see.
        const bool over =
            context.game().ending() ||
            (attempt.has_run && (!attempt.is_puzzle() || context.world().is_extinct()));
        if (over && attempt.stage == Attempt::Stage::working) {
            check(context);
        } else if (attempt.stage == Attempt::Stage::astray &&
                   context.world().generation.is_zero() &&
                   broken_limit(attempt.step(), era.start).empty()) {
            attempt.stage = Attempt::Stage::working;
        }
        return;
    }
    const std::size_t step_before = attempt.step_index;
    if (take_edit(context) && !attempt.is_puzzle() && judge_board(context).solved) {
        complete_step(context, attempt.step().praise, context.on_screen());
    }
    if (attempt.stage == Attempt::Stage::done || attempt.step_index != step_before) {
        show(context, true);
    } else {
        context.present(
            Pane{Pane::Kind::lesson, edited_page(attempt, context.world(), context.look())});
    }
}

void Tutor::follow_awaited(ChangeContext& context)
{
    Attempt& attempt = *attempt_;
    const ExerciseStep& step = attempt.step();
    const World now = context.world();
    const bool unedited = context.game().era().edit == given_.era->edit;
    if ((step.awaits == Awaits::rule && now.rule.on({}) == step.wanted_rule.on({})) ||
        (step.awaits == Awaits::mutation && now.mutation.threshold == step.wanted_number)) {
        // The next steps are written for the given cells, so put those back under the new rules.
        if (now.generation != given_.world.generation || now.cells != given_.world.cells) {
            context.apply(change::Return{"putting the board back", given_});
            context.apply(change::SetRules{now.rule, now.mutation});
        }
    } else if (step.awaits == Awaits::generation && unedited &&
               (now.generation >= step.wanted_number || context.game().ending())) {
        context.apply(change::Visit{context.game().moment(), step.wanted_number});
    } else {
        // The player may run the board to find out an answer.
        const bool fine = board_is_as_given(context) ||
                          (unedited && (step.asks() || step.awaits == Awaits::generation));
        attempt.has_run = now.generation != given_.world.generation;
        const bool was_astray = attempt.stage == Attempt::Stage::astray;
        attempt.stage = fine ? Attempt::Stage::working : Attempt::Stage::astray;
        if (fine == was_astray) {
            say(Attempt::Remark::wrong,
                fine ? "" : "The board is no longer the one that this step is about.");
            show(context, false);
        }
        return;
    }
    given_ = last_try_ = context.game().moment();
    complete_step(context, step.praise);
    show(context, now.generation != context.world().generation);
}

} // namespace life
