#include "life/console/learning/tutor.hpp"

#include "life/console/learning/pages.hpp"
#include "life/console/learning/wording.hpp"
#include "life/console/session.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"

#include <fmt/format.h>
#include <utility>

namespace life {
namespace {

/// The next unsolved one of its kind, and after the lessons the puzzles.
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
    // What starts with a number would be cells, and what is no command is a try at an answer.
    const std::string_view words = trimmed(typed);
    try {
        return !parse_line({.text = typed}, Author::person).empty() &&
               std::isdigit(static_cast<unsigned char>(words.front())) != 0;
    } catch (const Error&) {
        return find_command(words.substr(0, words.find(' '))) == nullptr;
    }
}

Tutor::Tutor(Session& session) : session_(session), solved_(state_folder()) {}

Attempt& Tutor::opened()
{
    if (!attempt_) {
        throw Error("no lesson or puzzle is open; type learn or puzzle to choose one");
    }
    return *attempt_;
}

void Tutor::use_progress(const std::function<void()>& use)
{
    try {
        use();
    } catch (const Error& error) {
        Place place = error.place();
        place.text.clear();
        session_.warn("progress is not being saved: " + Error(error.what(), place).describe());
    }
    if (const auto notice = solved_.take_notice()) {
        session_.warn(*notice);
    }
}

void Tutor::list(ExerciseKind kind)
{
    use_progress([&] { solved_.read(session_.budget); });
    session_.frontend.present(exercise_list(kind, solved_, session_.look()));
}

void Tutor::open(const ExercisePtr& exercise)
{
    use_progress([&] { solved_.read(session_.budget); });
    if (!own_) {
        own_ = session_.saved_game();
    }
    session_.steer([&](ViewState& state) {
        state.settings.speed = own_->settings.speed;
        state.settings.hints = own_->settings.hints;
    });
    attempt_ = {.exercise = exercise,
                .best = solved_.best(*exercise),
                .sequel = sequel_of(exercise, solved_)};
    enter_step(0);
    show(true);
}

void Tutor::enter_step(std::size_t index)
{
    Game& game = session_.game;
    Attempt& attempt = *attempt_;
    attempt.step_index = index;
    const ExerciseStep& step = attempt.step();
    if (step.board) {
        game.replace(*step.board, {},
                     fmt::format("the {}'s board", exercise_word(attempt.exercise->kind)));
        game.mark_disposable();
        attempt.pictures_shown = ++pictures_shown_;
    }
    game.stop();
    session_.steer([&](ViewState& state) {
        state.select(std::nullopt);
        state.settings.hints = step.hints.value_or(state.settings.hints);
        if (step.speed) {
            state.settings.speed = Speed(*step.speed);
        }
        if (step.board) {
            state.view.follow = false;
            state.view.fit(step.picture);
            state.view.cursor = first_cursor(step);
        }
        // Where cells go by their names, the status line would give the answer away.
        if (step.asks() && step.marks.population() == 1 &&
            !step.numbers.value_or(attempt.numbered)) {
            state.view.cursor = step.marks.bounds()->top_left();
        }
    });
    given_ = last_try_ = game.moment();
    seen_revision_ = game.revision();
    seen_edit_ = game.moment().era->edit;
    hints_given_ = 0;
    attempt.changes = 0;
    attempt.has_run = false;
    attempt.numbered = step.numbers.value_or(attempt.numbered);
    attempt.stage = step.awaits == Awaits::reading ? Attempt::Stage::done : Attempt::Stage::working;
    if (attempt.finished()) {
        record(0);
    }
}

void Tutor::record(std::uint64_t score)
{
    Attempt& attempt = *attempt_;
    use_progress([&] { solved_.record(attempt.exercise, score, session_.budget); });
    attempt.best = solved_.best(*attempt.exercise);
    attempt.sequel = sequel_of(attempt.exercise, solved_);
}

/// A new picture waits for the player, who first wants to see what became of this one.
void Tutor::complete_step(std::string praise)
{
    Attempt& attempt = *attempt_;
    say(Attempt::Remark::right, praise.empty() ? "Well done." : std::move(praise));
    attempt.stage = Attempt::Stage::done;
    if (attempt.on_last_step()) {
        record(0);
    } else if (!attempt.exercise->steps[attempt.step_index + 1].board) {
        enter_step(attempt.step_index + 1);
    }
}

void Tutor::say(Attempt::Remark remark, std::string text)
{
    attempt_->remark = remark;
    attempt_->feedback = std::move(text);
}

void Tutor::show(bool with_board, std::string json)
{
    Page page =
        attempt_page(*attempt_, with_board ? &session_.game.world() : nullptr, session_.look());
    page.json = json.empty() ? page.json : std::move(json);
    session_.frontend.present(ExerciseNews{std::move(page)});
}

bool Tutor::board_is_as_given() const
{
    const World& now = session_.game.world();
    return now.generation == given_.world.generation && now.rule == given_.world.rule &&
           now.mutation == given_.world.mutation && same_state(now, given_.world);
}

void Tutor::answer(std::string_view line)
{
    const ExerciseStep& step = opened().step();
    const Answer* given = find_answer(step, tidied(line));
    given = given != nullptr ? given : find_answer_among_words(step, tidied(line));
    if (given == nullptr || !given->right) {
        say(Attempt::Remark::wrong, wrong_answer_text(step, given, line));
        show(false);
        return;
    }
    if (!board_is_as_given()) {
        session_.game.return_to(given_, "putting the board back");
    }
    complete_step("Yes. " + given->why);
    show(true);
}

Verdict Tutor::judge_board() const
{
    const Game& game = session_.game;
    return judge_step(attempt_->step(), game.moment().era->start, game.engine_options(),
                      session_.budget);
}

void Tutor::take_verdict(const Verdict& verdict)
{
    Attempt& attempt = *attempt_;
    Game& game = session_.game;
    if (!verdict.solved) {
        const bool has_run = !game.world().generation.is_zero();
        attempt.stage = has_run ? Attempt::Stage::astray : attempt.stage;
        const bool too_soon = has_run && !attempt.is_puzzle() && attempt.step().last_tick == 0;
        say(Attempt::Remark::wrong,
            too_soon ? "That made time pass. The task comes first." : verdict.reason);
    } else if (attempt.is_puzzle()) {
        say(Attempt::Remark::right, solved_text(attempt.step(), verdict.score, attempt.best));
        attempt.stage = Attempt::Stage::done;
        record(verdict.score);
    } else {
        complete_step(attempt.step().praise);
    }
}

void Tutor::check()
{
    Attempt& attempt = opened();
    session_.game.stop();
    JsonObject json;
    if (attempt.step().awaits == Awaits::cells &&
        (attempt.is_puzzle() || attempt.stage != Attempt::Stage::done)) {
        const Verdict verdict = judge_board();
        take_verdict(verdict);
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
    show(false, json.str());
}

void Tutor::hint()
{
    const std::string text = hint_text(opened().step(), hints_given_++, session_.look());
    say(Attempt::Remark::hint, text);
    show(false, JsonObject().text("hint", text).str());
}

void Tutor::next()
{
    Attempt& attempt = opened();
    if (attempt.finished() || attempt.is_puzzle()) {
        // Opening replaces the attempt that holds it.
        const ExercisePtr sequel = attempt.sequel;
        sequel ? open(sequel) : list(ExerciseKind::puzzle);
    } else if (attempt.stage == Attempt::Stage::done) {
        const std::size_t index = attempt.step_index + 1;
        if (!attempt.exercise->steps[index].board && !board_is_as_given()) {
            session_.game.return_to(given_, "putting the board back");
        }
        attempt.feedback.clear();
        enter_step(index);
        show(true);
    } else {
        check();
    }
}

void Tutor::retry()
{
    Attempt& attempt = opened();
    Game& game = session_.game;
    // A second retry takes the player's cells away too.
    last_try_ =
        game.moment().era == last_try_.era && game.world().generation == last_try_.world.generation
            ? given_
            : last_try_;
    game.return_to(last_try_, "retry");
    attempt.feedback.clear();
    attempt.pictures_shown = ++pictures_shown_;
    attempt.has_run = false;
    attempt.changes = (game.world().cells.live() ^ given_.world.cells.live()).population();
    if (!attempt.changes.is_zero() && attempt.step().awaits == Awaits::cells) {
        say(Attempt::Remark::hint,
            "Your changes from last time are still here. Another retry takes them away.");
    }
    if (attempt.stage != Attempt::Stage::done || attempt.is_puzzle()) {
        attempt.stage = Attempt::Stage::working;
    }
    seen_revision_ = game.revision();
    seen_edit_ = game.moment().era->edit;
    show(true);
}

void Tutor::leave()
{
    const std::string_view kind = exercise_word(opened().exercise->kind);
    Game& game = session_.game;
    const SavedGame own = *std::exchange(own_, std::nullopt);
    attempt_.reset();
    // A board that the player has loaded meanwhile, or got back by undo, is the one that they want.
    const bool loaded =
        !game.file().disposable && (!game.file().path.empty() || !game.notes().name.empty());
    const bool restores = !loaded && game.moment().era->board != own.moment.era->board;
    if (restores) {
        game.return_to(own.moment, fmt::format("leaving the {}", kind));
    }
    session_.steer([&](ViewState& state) {
        Settings settings = state.settings;
        settings.speed = own.settings.speed;
        settings.hints = own.settings.hints;
        state.restore(loaded ? state.view : own.view, settings);
    });
    session_.note(
        fmt::format("You left the {}{}.", kind, restores ? ", and have your own board back" : ""));
}

} // namespace life
