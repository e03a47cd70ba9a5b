#include "life/game/play/game.hpp"

#include "life/core/work_scope.hpp"
#include "life/system/memory_limit.hpp"

#include <utility>

namespace life {
namespace {

/// The least that it costs to keep a moment.
constexpr std::size_t bookkeeping = 8 << 10;
/// The most cells that an edit touches and still leaves a large board nearly as it was.
constexpr std::uint64_t small_edit = 1000;

/// The era that holds `generation`, or the earliest one that is remembered.
EraPtr era_holding(EraPtr era, const Count& generation)
{
    for (EraPtr earlier; era->first.generation > generation && (earlier = era->previous.lock());) {
        era = earlier;
    }
    return era;
}

/// The Era::previous of an era that follows `era` at `generation`. One that never ran is skipped.
std::weak_ptr<const Era> era_before(const EraPtr& era, const Count& generation)
{
    return era->first.generation < generation ? era : era->previous;
}

} // namespace

Game::Game(const EngineOptions& options, std::uint64_t first_revision)
    : options_(options), runner_(std::make_unique<GameRunner>(options, history_budget()))
{
    revision_ = first_revision;
    now_ = first_moment({.edit = revision_, .board = revision_});
    forget_history();
    engine_name_ = first_engine_for({}, options).name;
}

void Game::edit(World next, const Pattern& touched, std::string change, Credit credit)
{
    if (next.cells.live().population() > world().cells.live().population()) {
        check_room_to_keep();
    }
    Era era = *now_.era;
    era.previous = era_before(now_.era, next.generation);
    era.first = era.start = std::move(next);
    era.edit = revision_ + 1;
    era.hand_made = era.hand_made || by_hand_;
    const bool outdated =
        credit == Credit::drop || (credit == Credit::if_any_cell && world().is_extinct());
    if (outdated && !era.notes.typed) {
        era.notes = {};
    }
    KeepingCost cost = cost_of_keeping(&touched);
    const auto part_touched = [&](const Pattern& plane) { return touched & plane; };
    cost.carried_on = world().generation == now_.era->start.generation &&
                      touched.population() <= small_edit &&
                      world().cells.mapped(part_touched).population() <= 1;
    const bool drawn = by_hand_ && era.first.bounds();
    move_to(first_moment(std::move(era)), std::move(change), cost, drawn);
}

void Game::replace(World next, const Notes& notes, std::string change)
{
    move_to(first_moment(
                {next, std::move(next), BoardNotes::from(notes), revision_ + 1, {}, revision_ + 1}),
            std::move(change));
}

void Game::mark_saved(const std::string& path)
{
    file_.saved_edit = now_.era->edit;
    if (!path.empty()) {
        file_.path = path;
        file_.stamp = stamp_of(path);
    }
}

void Game::change_rules(const Rule& rule, const Mutation& mutation, Ages ages)
{
    const World next = with_rules(world(), rule, mutation, ages);
    if (rule == world().rule && mutation == world().mutation && same_state(next, world())) {
        return;
    }
    // Reset returns to the edited board under the new rules, unless it is off the new board.
    const World& start = now_.era->start;
    const bool start_fits = !start.bounds() || rule.grid.area().contains(*start.bounds());
    const Era era{next,
                  start_fits ? with_rules(start, rule, mutation) : next,
                  now_.era->notes,
                  revision_ + 1,
                  era_before(now_.era, next.generation),
                  now_.era->board,
                  now_.era->hand_made};
    Moment moment = first_moment(era);
    if (era.start.generation < next.generation) {
        moment.records = records();
        moment.records.cut_after(next.generation);
    }
    move_to(std::move(moment), "the change of rules");
}

void Game::change_notes(BoardNotes notes)
{
    check_room_to_keep();
    const Pattern no_cells;
    KeepingCost cost = cost_of_keeping(&no_cells);
    cost.carried_on = notes.last_comment || !now_.era->notes.last_comment;
    Era era = *now_.era;
    era.notes = std::move(notes);
    era.edit = revision_ + 1;
    era.hand_made = era.hand_made || by_hand_;
    Moment moment = now_;
    moment.era = std::make_shared<const Era>(std::move(era));
    move_to(std::move(moment), "the note", cost, by_hand_);
}

void Game::restore(Moment saved)
{
    Era era = *saved.era;
    era.edit = era.board = revision_ + 1;
    saved.era = std::make_shared<const Era>(std::move(era));
    move_to(std::move(saved), "load");
    mark_saved();
    stop();
}

void Game::resume(Timeline saved)
{
    Moment next = saved.now();
    std::map<std::uint64_t, BoardFile> files;
    std::uint64_t revision = revision_;
    for (const TimelineEntry& entry : saved.entries) {
        files[entry.board()].saved_edit = entry.moment->era->edit;
        revision = std::max({revision, entry.board(), entry.moment->era->edit});
    }
    update_history();
    history_ = history_->followed_by(std::move(saved), cost_of_keeping());
    other_files_.merge(files);
    revision_ = revision;
    arrive_from(*std::exchange(now_, std::move(next)).era);
    mark_saved();
    stop();
}

void Game::return_to(Moment earlier, std::string change)
{
    stop();
    move_to(std::move(earlier), std::move(change));
}

void Game::mirror(const Moment& shown, bool running)
{
    if (shown.era != mirrored_) {
        Era era = *shown.era;
        era.edit = revision_ + 1;
        era.board = now_.era->board;
        now_ = first_moment(std::move(era));
        mirrored_ = shown.era;
        begin_revision();
        mark_saved();
    }
    if (const Count& generation = shown.world.generation; generation != world().generation) {
        if (generation < world().generation) {
            now_.records.cut_after(generation);
        }
        now_.records.observe(shown.world, runner_->largest_board());
        now_.world = shown.world;
        ++revision_;
    }
    running_ = running;
}

void Game::step(const Count& ticks, const Budget& budget,
                const std::function<void(const GameState&)>& on_progress)
{
    stop();
    // The cost is measured first, because cancelling the measurement later would lose the ticks.
    const KeepingCost cost = cost_of_keeping();
    bool remembered = false;
    const auto remember_once = [&] {
        if (!remembered) {
            remember(now_, "step", cost);
            remembered = true;
        }
    };
    constexpr std::chrono::seconds interval{1};
    auto due = Budget::Clock::now() + interval;
    const GameRunner::Watcher watcher = [&](const World& later) {
        if (Budget::Clock::now() >= due) {
            remember_once();
            const GameState shown = advanced_to(later);
            history_->run_on(shown.moment());
            on_progress(shown);
            due = Budget::Clock::now() + interval;
        }
    };
    const auto run_on = [&, goal = world().generation + ticks](const Moment& from) {
        return runner_->advance(from, goal - from.world.generation, goal, Detail::jump, budget,
                                on_progress ? watcher : nullptr);
    };
    Advance reached = run_on(now_);
    if (reached.short_of_memory && free_memory()) {
        reached = run_on(reached.moment);
    }
    if (reached.moment.world.generation != world().generation) {
        remember_once();
        begin_revision();
    }
    take(std::move(reached));
}

void Game::back(const Count& ticks, const Budget& budget)
{
    const EraPtr era = era_holding(now_.era, world().generation - ticks);
    const Count generation = std::max(world().generation - ticks, era->first.generation);
    if (generation >= world().generation && !ticks.is_zero()) {
        throw Error("there is no earlier generation to go back to");
    }
    Moment moment{era, runner_->replay(era, generation, budget), records(), now_.records_diverge};
    if (era != now_.era) {
        moment.records.cut_after(generation);
        moment.records.observe(moment.world, runner_->largest_board());
    }
    stop();
    move_to(std::move(moment), "back");
}

void Game::reset()
{
    Era era = *now_.era;
    era.first = era.start;
    era.previous = era_before(era_holding(now_.era, era.start.generation), era.start.generation);
    stop();
    move_to(first_moment(std::move(era)), "reset");
}

void Game::visit(const Moment& origin, const Count& generation, const std::optional<World>& board,
                 const Budget& budget)
{
    stop();
    EraPtr era = era_holding(origin.era, generation);
    if (era == now_.era && generation == world().generation) {
        return;
    }
    if (era->first.generation > generation) {
        if (!board) {
            throw Error("that board was too large to keep, and history no longer reaches it");
        }
        era = std::make_shared<const Era>(
            Era{*board, era->start, era->notes, era->edit, {}, era->board, era->hand_made});
    }
    Moment moment{era, board ? *board : runner_->replay(era, generation, budget), origin.records,
                  origin.records_diverge || era != origin.era};
    moment.records.observe(moment.world, runner_->largest_board());
    move_to(std::move(moment), "visit");
}

std::string Game::move_in_history(History::Way way)
{
    const EraPtr before = now_.era;
    update_history();
    const auto change = history_->move(way, now_);
    if (!change) {
        throw Error(way == History::Way::undo ? "there is nothing to undo"
                                              : "there is nothing to redo");
    }
    stop();
    arrive_from(*before);
    return *change;
}

void Game::start(const std::optional<Count>& ticks, std::uint64_t lookahead)
{
    remember(now_, "the run", cost_of_keeping());
    running_ = true;
    last_generation_ = ticks ? std::optional(world().generation + *ticks) : std::nullopt;
    lookahead_ = lookahead;
    detector_.reset();
    ending_.reset();
}

std::function<RunResult(const Budget&)> Game::plan(Count ticks, const Count& ticks_ahead)
{
    if (!detector_) {
        detector_ = std::make_shared<EndingDetector>(options_, lookahead_);
    }
    Count likely_end = world().generation + ticks_ahead;
    if (last_generation_) {
        ticks = std::min(ticks, *last_generation_ - world().generation);
        likely_end = std::min(likely_end, *last_generation_);
    }
    return [from = now_, ticks, likely_end, runner = runner_.get(), detector = detector_,
            known = ending_](const Budget& budget) {
        // The detector's checks report no progress, and are not cut short by a frame's deadline.
        const Budget patient{budget.control, std::nullopt, 0, 0};
        if (const auto ending = known ? std::nullopt : detector->judge(from.world, patient)) {
            return RunResult{{from}, ending};
        }
        RunResult result{runner->advance(from, ticks, likely_end, Detail::frame, budget), known};
        if (!known) {
            result.ending = detector->judge(result.reached.moment.world, patient);
        }
        return result;
    };
}

void Game::adopt(RunResult result)
{
    if (result.reached.short_of_memory && free_memory()) {
        result.reached.failure.reset();
    }
    take(std::move(result.reached));
    ending_ = std::move(result.ending);
    if (ending_ && ending_->plays_on() && !now_.records_diverge) {
        now_.records.note_steady(ending_->generation);
    }
    const bool at_limit = last_generation_ && world().generation >= *last_generation_;
    if (at_limit && !ending_) {
        ending_ = {Ending::Reason::limit, world().generation};
    }
    running_ = running_ && !at_limit && (!ending_ || ending_->plays_on());
}

void Game::forget_history()
{
    Timeline timeline;
    timeline.entries.push_back({std::make_shared<const Moment>(now_)});
    history_ = std::make_shared<History>(history_budget(), std::move(timeline));
}

bool Game::free_memory()
{
    const bool freed = free_engine() || history_->forget_older();
    if (freed) {
        release_free_memory();
    }
    return freed;
}

void Game::take(Advance reached)
{
    revision_ += reached.moment.world.generation != world().generation ? 1 : 0;
    now_ = std::move(reached.moment);
    history_is_behind_ = true;
    update_history();
    engine_name_ = reached.engine.empty() ? engine_name_ : reached.engine;
    if (reached.failure) {
        stop();
        throw Error(std::string(reached.failure->what()) + "; the game stops at generation " +
                    world().generation.to_string());
    }
}

/// Tells the history how far the game has run. If there is no memory for that, the game still keeps
/// its ticks, and this is tried again before the next change.
void Game::update_history()
{
    if (history_is_behind_) {
        history_->run_on(now_);
        history_is_behind_ = false;
    }
}

/// The memory for undo. The checkpoints get the same amount again.
std::size_t Game::history_budget() const
{
    return std::min<std::size_t>(options_.memory_limit / 8, 256 << 20);
}

/// An estimate of what the present moment would cost once a change has replaced it.
KeepingCost Game::cost_of_keeping(const Pattern* touched) const
{
    const std::size_t graph_point = sizeof(GraphPoint) + world().generation.bit_width() / 8;
    const std::size_t own = bookkeeping + records().graph.size() * graph_point;
    const std::size_t boards = records().top.size();
    // After a small edit the next moment shares most cells. After a note, which touches none, it
    // shares the boards of Records::top too.
    if (touched != nullptr && (boards <= 1 || touched->empty()) &&
        touched->population() <= small_edit) {
        return {own + touched->footprint(), true};
    }
    const std::size_t board = world().footprint();
    return {own + board + (boards > 1 ? boards * std::min(board, runner_->largest_board()) : 0)};
}

Moment Game::first_moment(Era era) const
{
    return Moment::first_of(std::move(era), runner_->largest_board());
}

void Game::remember(const Moment& next, std::string change, KeepingCost cost, bool by_hand)
{
    update_history();
    history_->add({std::make_shared<const Moment>(next), std::move(change), by_hand}, cost);
}

void Game::move_to(Moment next, std::string change, const std::optional<KeepingCost>& cost,
                   bool by_hand)
{
    const KeepingCost keeping = cost ? *cost : cost_of_keeping();
    if (WorkScope::cancelled()) {
        throw Cancelled();
    }
    remember(next, std::move(change), keeping, by_hand);
    arrive_from(*std::exchange(now_, std::move(next)).era);
}

/// Called once `now_` has been replaced. If the board is another one, `file_` becomes that board's
/// own, so that undoing a load does not lead to saving one board over the other.
void Game::arrive_from(const Era& before)
{
    if (before.board != now_.era->board) {
        other_files_[before.board] = std::exchange(file_, other_files_[now_.era->board]);
    }
    // Undo cannot hold more boards than this. The oldest have the lowest numbers.
    while (other_files_.size() > history_budget() / bookkeeping + 1) {
        other_files_.erase(other_files_.begin());
    }
    begin_revision();
}

/// For any change but a running game's own ticks. The boards that the detector saw no longer count.
void Game::begin_revision()
{
    ++revision_;
    detector_.reset();
    ending_.reset();
}

} // namespace life
