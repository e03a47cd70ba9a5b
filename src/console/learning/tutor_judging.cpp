// The part of Tutor that judges the player's cells, and keeps their score.

#include "life/console/club/scores.hpp"
#include "life/console/context.hpp"
#include "life/console/display/json.hpp"
#include "life/console/learning/records.hpp"
#include "life/console/learning/tutor.hpp"
#include "life/console/learning/wording.hpp"

namespace life {
namespace {

std::string verdict_json(const Verdict& verdict, const Attempt& attempt)
{
    const auto& challenge = attempt.exercise->challenge;
    const bool solved = verdict.solved && (attempt.is_puzzle() || attempt.finished());
    JsonObject json;
    json.flag("solved", solved)
        .text_if_any("reason",
                     solved || !verdict.solved ? verdict.reason : unfinished_text(attempt));
    if (attempt.score) {
        json.count("score", *attempt.score)
            .count("par", attempt.step().par)
            .count("best", attempt.best.value_or(Achievement{*attempt.score}).number);
    }
    if (attempt.score && challenge) {
        const std::size_t medal = challenge->medal_for(*attempt.score);
        json.text_if_any("medal", medal == 0 ? "" : medal_words.at(medal))
            .count("streak", attempt.streak)
            .text("share", share_text(attempt));
    }
    return json.str();
}

} // namespace

Verdict Tutor::judge_board(ChangeContext& context) const
{
    const World& edited = context.game().era().start;
    return attempt_->is_challenge() && broken_limit(attempt_->step(), edited).empty()
               ? judge_challenge(*attempt_->exercise, edited, context.engine(), context.budget())
               : judge_step(attempt_->step(), edited, context.engine(), context.budget());
}

/// A challenge shows the score of each try as soon as it is drawn, and a person's best is kept at
/// once. A script flips its cells one by one on the way to a try, so only `check` keeps its score.
void Tutor::score_try(ChangeContext& context)
{
    Attempt& attempt = *attempt_;
    attempt.score.reset();
    if (!attempt.is_challenge() ||
        !broken_limit(attempt.step(), context.game().era().start).empty()) {
        return;
    }
    const Verdict verdict = judge_board(context);
    attempt.score = verdict.score;
    if (context.audience() != Audience::script && !attempt.changes.is_zero() &&
        (!attempt.best || attempt.exercise->is_better(verdict.score, attempt.best->number))) {
        take_challenge_verdict(context, verdict);
    }
}

void Tutor::take_challenge_verdict(ChangeContext& context, const Verdict& verdict)
{
    Attempt& attempt = *attempt_;
    attempt.score = verdict.score;
    const auto best_before = attempt.best;
    const Pattern flips = context.game().era().start.cells.live() ^ given_.world.cells.live();
    record_result(attempt, verdict.score, flips, context.progress(), context.budget());
    say(verdict.solved ? Attempt::Remark::right : Attempt::Remark::hint,
        challenge_text(attempt, best_before));
    tell_club(context, attempt, {true, verdict.solved, verdict.score});
}

void Tutor::take_verdict(ChangeContext& context, const Verdict& verdict)
{
    Attempt& attempt = *attempt_;
    const bool has_run = !context.world().generation.is_zero();
    attempt.stage = has_run ? Attempt::Stage::astray : attempt.stage;
    attempt.score.reset();
    if (attempt.is_challenge() &&
        broken_limit(attempt.step(), context.game().era().start).empty()) {
        take_challenge_verdict(context, verdict);
    } else if (!verdict.solved) {
        const bool too_soon = has_run && !attempt.is_puzzle() && attempt.step().last_tick == 0;
        say(Attempt::Remark::wrong,
            too_soon ? "That made time pass. The task comes first." : verdict.reason);
        tell_club(context, attempt, {.tried = true});
    } else if (attempt.is_puzzle()) {
        attempt.score = verdict.score;
        attempt.stage = Attempt::Stage::done;
        say(Attempt::Remark::right, solved_text(attempt));
        record_result(attempt, verdict.score, {}, context.progress(), context.budget());
        tell_club(context, attempt, {true, true, verdict.score});
        if (context.can_steer() && !has_run) {
            context.apply(change::Start{verdict.ticks_to_show});
        }
    } else {
        complete_step(context, attempt.step().praise);
    }
}

void Tutor::check(ChangeContext& context)
{
    Attempt& attempt = opened();
    context.apply(change::Stop{});
    if (attempt.step().awaits == Awaits::cells &&
        (attempt.is_puzzle() || attempt.stage != Attempt::Stage::done)) {
        const Verdict verdict = judge_board(context);
        take_verdict(context, verdict);
        return show(context, false, verdict_json(verdict, attempt));
    }
    if (attempt.stage == Attempt::Stage::working) {
        say(Attempt::Remark::hint, unfinished_text(attempt));
    }
    show(context, false, verdict_json({true}, attempt));
}

} // namespace life
