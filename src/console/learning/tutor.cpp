#include "life/console/learning/tutor.hpp"

#include "life/console/club/scores.hpp"
#include "life/console/command_table.hpp"
#include "life/console/display/json.hpp"
#include "life/console/learning/own_board.hpp"
#include "life/console/learning/pages.hpp"
#include "life/console/learning/records.hpp"
#include "life/console/learning/wording.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

/// Near the middle of the cells that the player may change, or else out of the way.
Point first_cursor(const Attempt& attempt)
{
    const ExerciseStep& step = attempt.step();
    const Rect box = step.area.bounds().value_or(Rect{});
    const Point middle{(box.left + box.right) >> 1, (box.top + box.bottom) >> 1};
    const auto distance = [&](Point cell) {
        return std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y);
    };
    std::optional<Point> nearest;
    // In a puzzle it must not give a cell of the solution away.
    const Pattern places =
        attempt.is_puzzle() && step.area != step.solution ? step.area - step.solution : step.area;
    places.for_each_cell([&](Point cell) {
        if (!nearest || distance(cell) < distance(*nearest)) {
            nearest = cell;
        }
    });
    return nearest.value_or(step.picture.top_left());
}

} // namespace

bool is_answer(const std::optional<Attempt>& attempt, std::string_view line)
{
    constexpr std::size_t longest_answer = 400;
    if (!attempt || !attempt->wants_answer() || line.size() > longest_answer) {
        return false;
    }
    const std::string typed = tidied(line);
    if (find_answer(attempt->step(), typed) != nullptr) {
        return true;
    }
    // A line that starts with a digit is an answer, though it parses as cells. So is one that fails
    // to parse and names no command.
    const std::string_view words = trimmed(typed);
    try {
        return !parse_line({.text = typed}, Author::person).empty() &&
               is_decimal_digit(words.front());
    } catch (const Error&) {
        return find_command(words.substr(0, words.find(' '))) == nullptr;
    }
}

Attempt& Tutor::opened()
{
    if (!attempt_) {
        throw Error("no lesson or puzzle is open; type learn, puzzle or daily for one");
    }
    return *attempt_;
}

void Tutor::open(ChangeContext& context, const ExercisePtr& exercise, bool again)
{
    set_own_board_aside(context);
    attempt_ = {.exercise = exercise,
                .curriculum = context.curriculum(),
                .is_todays = exercise->challenge && exercise->challenge->day == today()};
    try {
        read_records(*attempt_, context.progress());
        attempt_->is_puzzle() || again ? enter_step(context, 0, exercise->steps[0].board)
                                       : resume_lesson(context);
    } catch (...) {
        close();
        throw;
    }
    // A script starts from the given cells, so that it does the same each time.
    if (context.audience() != Audience::script) {
        lay_out_best_try(context);
        note_pastime(context, attempt_->is_challenge() ? Pastime::daily
                              : attempt_->is_puzzle()  ? Pastime::puzzle
                                                       : Pastime::lesson);
    }
    show(context, true);
    if (!exercise->edition.empty()) {
        context.warn(failed_solutions(*exercise, context.engine(), context.budget()));
    }
}

void Tutor::resume_lesson(ChangeContext& context)
{
    const Exercise& lesson = *attempt_->exercise;
    std::size_t index = std::min<std::uint64_t>(context.progress().number(Feat::step, lesson.key()),
                                                lesson.steps.size() - 1);
    std::optional<World> board;
    // The first step always has a board.
    while (!(board = board_at_step(lesson, index, context.engine(), context.budget()))) {
        --index;
    }
    for (const ExerciseStep& earlier : std::span(lesson.steps).first(index)) {
        take_step_settings(context, earlier);
    }
    enter_step(context, index, board);
    if (index > 0) {
        say(Attempt::Remark::hint, "You left off here. To start afresh, type `learn again`.");
    }
}

void Tutor::lay_out_best_try(ChangeContext& context)
{
    Pattern flips;
    for (const Point cell : attempt_->best.value_or(Achievement{}).cells) {
        flips = flips.with_cell(cell, attempt_->step().area.contains(cell));
    }
    if (!flips.empty()) {
        const Pattern erased = flips & context.world().cells.live();
        context.apply(change::SetCells{"your best try", erased, flips - erased});
        take_edit(context);
        say(Attempt::Remark::hint, "Your best try is on the board.");
    }
}

void Tutor::take_step_settings(ChangeContext& context, const ExerciseStep& step)
{
    attempt_->numbered = step.numbers.value_or(attempt_->numbered);
    context.steer([&](ViewContext& view) {
        view.settings.player.counts = step.counts.value_or(view.settings.player.counts);
        if (step.speed) {
            view.settings.pace.speed = Speed(*step.speed);
        }
    });
}

/// Without a `board`, the step keeps the present one.
void Tutor::enter_step(ChangeContext& context, std::size_t index, const std::optional<World>& board)
{
    Attempt& attempt = *attempt_;
    attempt.step_index = index;
    const ExerciseStep& step = attempt.step();
    if (board) {
        context.apply(change::Replace{fmt::format("the {}'s board", attempt.exercise->word()),
                                      *board,
                                      {},
                                      change::Replace::Worth::disposable});
        attempt.pictures_shown = context.game().revision();
    }
    context.apply(change::Stop{});
    take_step_settings(context, step);
    context.steer([&](ViewState& state) {
        state.select(std::nullopt);
        if (board) {
            state.view.follow = false;
            state.view.fit(step.picture);
            state.view.cursor = first_cursor(attempt);
        }
        // Put the cursor on the marked cell, unless the axes are numbered. Such a step may ask for
        // the cell's name, which the status line would give away.
        if (step.asks() && step.marks.population() == 1 && !attempt.numbered) {
            state.view.cursor = step.marks.bounds()->top_left();
        }
    });
    given_ = last_try_ = context.game().moment();
    seen_revision_ = context.game().revision();
    seen_edit_ = context.game().era().edit;
    hints_given_ = 0;
    attempt.changes = 0;
    attempt.revealed = {};
    attempt.has_run = false;
    attempt.stage = step.awaits == Awaits::reading ? Attempt::Stage::done : Attempt::Stage::working;
    attempt.is_puzzle() ? score_try(context) : record_lesson(context);
}

void Tutor::record_lesson(ChangeContext& context)
{
    record_step(*attempt_, context.progress(), context.budget());
    if (attempt_->finished()) {
        record_result(*attempt_, 0, {}, context.progress(), context.budget());
    }
    if (attempt_->finished() || attempt_->step_index > 0) {
        tell_club(context, *attempt_,
                  {.tried = attempt_->finished(), .solved = attempt_->finished()});
    }
}

/// Goes straight on to the next step, unless that has a new board: the player first wants to see
/// what became of this one. With `holds_reading` it also waits before a step that is only to be
/// read, which an Enter from habit would close unseen.
void Tutor::complete_step(ChangeContext& context, std::string praise, bool holds_reading)
{
    Attempt& attempt = *attempt_;
    say(Attempt::Remark::right, praise.empty() ? "Well done." : std::move(praise));
    attempt.stage = Attempt::Stage::done;
    const std::size_t index = attempt.step_index + 1;
    const auto& steps = attempt.exercise->steps;
    if (attempt.on_last_step() || steps[index].board ||
        (holds_reading && steps[index].awaits == Awaits::reading)) {
        given_ = context.game().moment();
        record_lesson(context);
    } else {
        enter_step(context, index, std::nullopt);
    }
}

void Tutor::say(Attempt::Remark remark, std::string text)
{
    attempt_->remark = remark;
    attempt_->feedback = std::move(text);
}

void Tutor::show(ChangeContext& context, bool with_board, std::string json)
{
    Page page = attempt_page(*attempt_, with_board ? &context.world() : nullptr, context.look());
    page.json = json.empty() ? page.json : std::move(json);
    context.present(Pane{Pane::Kind::lesson, std::move(page)});
}

bool Tutor::board_is_as_given(ChangeContext& context) const
{
    return same_board(context.world(), given_.world);
}

void Tutor::answer(ChangeContext& context, std::string_view line)
{
    const ExerciseStep& step = opened().step();
    const Answer* given = find_answer(step, tidied(line));
    given = given != nullptr ? given : find_answer_among_words(step, tidied(line));
    if (given == nullptr || !given->right) {
        say(Attempt::Remark::wrong, wrong_answer_text(step, given, line));
        tell_club(context, *attempt_, {.tried = true});
        show(context, false);
        return;
    }
    if (!board_is_as_given(context)) {
        context.apply(change::Return{"putting the board back", given_});
    }
    complete_step(context, "Yes. " + given->why);
    show(context, true);
}

void Tutor::hint(ChangeContext& context)
{
    Attempt& attempt = opened();
    const ExerciseStep& step = attempt.step();
    attempt.revealed = revealed_cells(step, hints_given_);
    const std::string text = hint_text(step, hints_given_++, context.look());
    const Count taken = attempt.revealed.population() + (step.hint.empty() ? 0 : 1);
    tell_club(context, attempt, {.hints = attempt.is_puzzle() ? taken.saturated() : 1});
    if (attempt.is_puzzle()) {
        context.progress().note(Feat::hints, attempt.exercise->key(), {taken.saturated()},
                                Progress::Keep::highest, context.budget());
        read_records(attempt, context.progress());
    }
    say(Attempt::Remark::hint, text);
    show(context, !attempt.revealed.empty(), JsonObject().text("hint", text).str());
}

void Tutor::next(ChangeContext& context)
{
    Attempt& attempt = opened();
    if (attempt.finished() || attempt.is_puzzle()) {
        // Copied, because open() replaces the attempt that holds it.
        const ExercisePtr sequel = attempt.sequel;
        sequel ? open(context, sequel) : context.run(daily_command(std::nullopt));
    } else if (attempt.stage == Attempt::Stage::done) {
        const std::size_t index = attempt.step_index + 1;
        if (!attempt.exercise->steps[index].board && !board_is_as_given(context)) {
            context.apply(change::Return{"putting the board back", given_});
        }
        attempt.feedback.clear();
        enter_step(context, index, attempt.exercise->steps[index].board);
        show(context, true);
    } else {
        check(context);
    }
}

void Tutor::retry(ChangeContext& context)
{
    Attempt& attempt = opened();
    // A second retry takes the player's cells away too.
    last_try_ = context.game().moment().era == last_try_.era &&
                        context.world().generation == last_try_.world.generation
                    ? given_
                    : last_try_;
    context.apply(change::Return{"retry", last_try_});
    attempt.feedback.clear();
    attempt.pictures_shown = context.game().revision();
    attempt.has_run = false;
    attempt.changes = (context.world().cells.live() ^ given_.world.cells.live()).population();
    if (!attempt.changes.is_zero() && attempt.step().awaits == Awaits::cells) {
        say(Attempt::Remark::hint,
            "Your changes from last time are still here. Another retry takes them away.");
    }
    if (attempt.stage != Attempt::Stage::done || attempt.is_puzzle()) {
        attempt.stage = Attempt::Stage::working;
    }
    seen_revision_ = context.game().revision();
    seen_edit_ = context.game().era().edit;
    score_try(context);
    show(context, true);
}

} // namespace life
