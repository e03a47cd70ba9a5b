#include "life/console/learning/tutor.hpp"

#include "life/console/command_table.hpp"
#include "life/console/display/json.hpp"
#include "life/console/learning/pages.hpp"
#include "life/console/learning/wording.hpp"
#include "life/core/text.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

/// The next unsolved exercise of the same kind. Once all lessons are solved, it is a puzzle.
ExercisePtr sequel_of(const ExercisePtr& exercise, const SolvedExercises& solved)
{
    const auto own_kind = built_in_exercises(exercise->kind);
    const auto place = std::ranges::find(own_kind, exercise);
    std::vector<ExercisePtr> order(place == own_kind.end() ? place : place + 1, own_kind.end());
    order.insert(order.end(), own_kind.begin(), place);
    if (exercise->kind == ExerciseKind::lesson) {
        const auto puzzles = built_in_exercises(ExerciseKind::puzzle);
        order.insert(order.end(), puzzles.begin(), puzzles.end());
    }
    const auto found =
        std::ranges::find_if(order, [&](const ExercisePtr& other) { return !solved.best(*other); });
    return found == order.end() ? nullptr : *found;
}

/// Near the middle of the cells that the player may change, or else out of the way.
Point first_cursor(const ExerciseStep& step)
{
    const Rect box = step.area.bounds().value_or(Rect{});
    const Point middle{(box.left + box.right) >> 1, (box.top + box.bottom) >> 1};
    const auto distance = [&](Point cell) {
        return std::abs(cell.x - middle.x) + std::abs(cell.y - middle.y);
    };
    std::optional<Point> nearest;
    step.area.for_each_cell([&](Point cell) {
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
        throw Error("no lesson or puzzle is open; type learn or puzzle to choose one");
    }
    return *attempt_;
}

void Tutor::use_progress(ChangeContext& context, const std::function<void()>& use)
{
    try {
        use();
    } catch (const Error& error) {
        Place place = error.place();
        place.text.clear();
        context.warn("progress is not being saved: " + Error(error.what(), place).describe());
    }
    if (const auto notice = solved_.take_notice()) {
        context.warn(*notice);
    }
}

void Tutor::list(ChangeContext& context, ExerciseKind kind)
{
    use_progress(context, [&] { solved_.read(context.budget()); });
    context.present(exercise_list(kind, solved_, context.look()));
}

void Tutor::open(ChangeContext& context, const ExercisePtr& exercise)
{
    use_progress(context, [&] { solved_.read(context.budget()); });
    if (!own_) {
        own_ = context.saved_game();
    }
    context.steer([&](ViewContext& view) {
        view.settings.pace.speed = own_->settings.pace.speed;
        view.settings.player.hints = own_->settings.player.hints;
    });
    attempt_ = {.exercise = exercise,
                .best = solved_.best(*exercise),
                .sequel = sequel_of(exercise, solved_)};
    enter_step(context, 0);
    show(context, true);
}

void Tutor::enter_step(ChangeContext& context, std::size_t index)
{
    Attempt& attempt = *attempt_;
    attempt.step_index = index;
    const ExerciseStep& step = attempt.step();
    if (step.board) {
        context.apply(
            change::Replace{fmt::format("the {}'s board", exercise_word(attempt.exercise->kind)),
                            *step.board,
                            {},
                            change::Replace::Worth::disposable});
        attempt.pictures_shown = context.game().revision();
    }
    context.apply(change::Stop{});
    context.steer([&](ViewContext& view) {
        ViewState& state = view.state;
        state.select(std::nullopt);
        view.settings.player.hints = step.hints.value_or(view.settings.player.hints);
        if (step.speed) {
            view.settings.pace.speed = Speed(*step.speed);
        }
        if (step.board) {
            state.view.follow = false;
            state.view.fit(step.picture);
            state.view.cursor = first_cursor(step);
        }
        // Put the cursor on the marked cell, unless the axes are numbered. Such a step may ask for
        // the cell's name, which the status line would give away.
        if (step.asks() && step.marks.population() == 1 &&
            !step.numbers.value_or(attempt.numbered)) {
            state.view.cursor = step.marks.bounds()->top_left();
        }
    });
    given_ = last_try_ = context.game().moment();
    seen_revision_ = context.game().revision();
    seen_edit_ = context.game().era().edit;
    hints_given_ = 0;
    attempt.changes = 0;
    attempt.has_run = false;
    attempt.numbered = step.numbers.value_or(attempt.numbered);
    attempt.stage = step.awaits == Awaits::reading ? Attempt::Stage::done : Attempt::Stage::working;
    if (attempt.finished()) {
        record(context, 0);
    }
}

void Tutor::record(ChangeContext& context, std::uint64_t score)
{
    Attempt& attempt = *attempt_;
    use_progress(context, [&] { solved_.record(attempt.exercise, score, context.budget()); });
    attempt.best = solved_.best(*attempt.exercise);
    attempt.sequel = sequel_of(attempt.exercise, solved_);
}

/// Goes straight on to the next step, unless that has a new board: the player first wants to see
/// what became of this one.
void Tutor::complete_step(ChangeContext& context, std::string praise)
{
    Attempt& attempt = *attempt_;
    say(Attempt::Remark::right, praise.empty() ? "Well done." : std::move(praise));
    attempt.stage = Attempt::Stage::done;
    if (attempt.on_last_step()) {
        record(context, 0);
    } else if (!attempt.exercise->steps[attempt.step_index + 1].board) {
        enter_step(context, attempt.step_index + 1);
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
    const World& now = context.world();
    return now.generation == given_.world.generation && now.rule == given_.world.rule &&
           now.mutation == given_.world.mutation && same_state(now, given_.world);
}

void Tutor::answer(ChangeContext& context, std::string_view line)
{
    const ExerciseStep& step = opened().step();
    const Answer* given = find_answer(step, tidied(line));
    given = given != nullptr ? given : find_answer_among_words(step, tidied(line));
    if (given == nullptr || !given->right) {
        say(Attempt::Remark::wrong, wrong_answer_text(step, given, line));
        show(context, false);
        return;
    }
    if (!board_is_as_given(context)) {
        context.apply(change::Return{"putting the board back", given_});
    }
    complete_step(context, "Yes. " + given->why);
    show(context, true);
}

Verdict Tutor::judge_board(ChangeContext& context) const
{
    return judge_step(attempt_->step(), context.game().era().start, context.engine(),
                      context.budget());
}

void Tutor::take_verdict(ChangeContext& context, const Verdict& verdict)
{
    Attempt& attempt = *attempt_;
    if (!verdict.solved) {
        const bool has_run = !context.world().generation.is_zero();
        attempt.stage = has_run ? Attempt::Stage::astray : attempt.stage;
        const bool too_soon = has_run && !attempt.is_puzzle() && attempt.step().last_tick == 0;
        say(Attempt::Remark::wrong,
            too_soon ? "That made time pass. The task comes first." : verdict.reason);
    } else if (attempt.is_puzzle()) {
        say(Attempt::Remark::right, solved_text(attempt.step(), verdict.score, attempt.best));
        attempt.stage = Attempt::Stage::done;
        record(context, verdict.score);
    } else {
        complete_step(context, attempt.step().praise);
    }
}

void Tutor::check(ChangeContext& context)
{
    Attempt& attempt = opened();
    context.apply(change::Stop{});
    JsonObject json;
    if (attempt.step().awaits == Awaits::cells &&
        (attempt.is_puzzle() || attempt.stage != Attempt::Stage::done)) {
        const Verdict verdict = judge_board(context);
        take_verdict(context, verdict);
        json.flag("solved", verdict.solved && attempt.finished())
            .text_if_any("reason", verdict.reason);
        if (verdict.solved && attempt.is_puzzle()) {
            json.count("score", verdict.score)
                .count("par", attempt.step().par)
                .count("best", attempt.best.value_or(verdict.score));
        } else if (verdict.solved && !attempt.finished()) {
            json.text("reason", unfinished_text(attempt));
        }
    } else if (attempt.finished()) {
        json.flag("solved", true);
    } else {
        json.flag("solved", false).text("reason", unfinished_text(attempt));
        if (attempt.stage == Attempt::Stage::working) {
            say(Attempt::Remark::hint, unfinished_text(attempt));
        }
    }
    show(context, false, json.str());
}

void Tutor::hint(ChangeContext& context)
{
    const std::string text = hint_text(opened().step(), hints_given_++, context.look());
    say(Attempt::Remark::hint, text);
    show(context, false, JsonObject().text("hint", text).str());
}

void Tutor::next(ChangeContext& context)
{
    Attempt& attempt = opened();
    if (attempt.finished() || attempt.is_puzzle()) {
        // Copied, because open() replaces the attempt that holds it.
        const ExercisePtr sequel = attempt.sequel;
        sequel ? open(context, sequel) : list(context, ExerciseKind::puzzle);
    } else if (attempt.stage == Attempt::Stage::done) {
        const std::size_t index = attempt.step_index + 1;
        if (!attempt.exercise->steps[index].board && !board_is_as_given(context)) {
            context.apply(change::Return{"putting the board back", given_});
        }
        attempt.feedback.clear();
        enter_step(context, index);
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
    show(context, true);
}

void Tutor::leave(ChangeContext& context)
{
    const std::string_view kind = exercise_word(opened().exercise->kind);
    const SavedGame own = *std::exchange(own_, std::nullopt);
    attempt_.reset();
    // If the player has meanwhile loaded a board, or got their own back by undo, it stays.
    const bool loaded = !context.game().file().disposable && (!context.game().file().path.empty() ||
                                                              !context.game().notes().name.empty());
    const bool restores = !loaded && context.game().era().board != own.moment.era->board;
    if (restores) {
        context.apply(change::Return{fmt::format("leaving the {}", kind), own.moment});
    }
    context.steer([&](ViewContext& view) {
        view.settings.pace.speed = own.settings.pace.speed;
        view.settings.player.hints = own.settings.player.hints;
        view.state.restore(loaded ? View(view.state.view) : own.view);
    });
    context.note(
        fmt::format("You left the {}{}.", kind, restores ? ", and have your own board back" : ""));
}

} // namespace life
