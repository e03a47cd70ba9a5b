#pragma once

#include "life/game/play/game_runner.hpp"
#include "life/game/play/game_state.hpp"

#include "life/world/editing.hpp"

#include <functional>
#include <map>

namespace life {

/// Whether an edited board keeps its name, author and comments.
enum class Credit { if_any_cell, keep, drop };

/// What some ticks of a running game led to.
struct RunResult {
    Advance reached;
    std::optional<Ending> ending;
};

/// One game. A change that throws leaves it as it was, and every other change can be undone.
class Game : public GameState {
public:
    /// Revisions, boards and edits are numbered from `first_revision`.
    explicit Game(const EngineOptions& options = {}, std::uint64_t first_revision = 0);

    const GameState& state() const { return *this; }

    /// Replaces the board with one that differs only in the cells of `touched`. By default, a
    /// loaded pattern's notes are dropped if the board was empty before this edit.
    void edit(World next, const Pattern& touched, std::string change,
              Credit credit = Credit::if_any_cell);
    /// Starts afresh on another board.
    void replace(World next, const Notes& notes, std::string change);
    void change_rules(const Rule& rule, const Mutation& mutation, Ages ages = Ages::keep);
    void change_notes(BoardNotes notes);
    /// Goes on from a saved moment.
    void restore(Moment saved);
    /// Goes on from an autosave, whose changes can then be undone and redone. Its boards and edits
    /// must be numbered from revision() + 1.
    void resume(Timeline saved);
    /// Goes back to a moment of this game. Unlike restore(), it keeps that board's BoardFile.
    void return_to(Moment earlier, std::string change);
    /// Shows a moment of a game that is played elsewhere. Undo cannot take this back.
    void mirror(const Moment& shown, bool running);
    /// With a path, that also becomes the board's file.
    void mark_saved(const std::string& path = {});
    void mark_disposable() { file_.disposable = true; }
    /// While this is false, edits do not make a board hand-made: a script can make it again.
    void set_by_hand(bool by_hand) { by_hand_ = by_hand; }

    /// Keeps the ticks that it managed, even if it throws or the budget runs out.
    /// A long step shows `on_progress` how far it has got now and then.
    void step(const Count& ticks, const Budget& budget = {},
              const std::function<void(const GameState&)>& on_progress = {});
    /// Stops early at the oldest era that History holds. Throws Error if it cannot go back at all.
    void back(const Count& ticks, const Budget& budget = {});
    void reset();
    /// Goes to another generation of the game that `origin` belongs to, keeping its records. If
    /// `board` is given, it is that generation, and no replay is needed.
    void visit(const Moment& origin, const Count& generation, const std::optional<World>& board,
               const Budget& budget = {});

    /// These return the name of the change. They throw Error if there is none.
    std::string undo() { return move_in_history(History::Way::undo); }
    std::string redo() { return move_in_history(History::Way::redo); }
    void merge_latest_changes() { history_->merge_latest(); }
    void forget_history();

    /// Frees the engine and the checkpoints, and returns whether there were any.
    bool free_engine() { return runner_->free_engine(); }
    /// For when memory is short. The first call frees the engine and the checkpoints, and the next
    /// the older undo steps. Returns false if there was nothing left. Any thread may call it.
    bool free_memory();

    /// See EndingDetector for `lookahead`.
    void start(const std::optional<Count>& ticks, std::uint64_t lookahead);
    void stop() { running_ = false; }
    /// The work for a running game's next ticks. It may run on another thread while the game is
    /// used. If the game is changed meanwhile, call discard_plan() in place of adopt().
    /// `ticks_ahead` is how many the caller means to run in the next few seconds.
    std::function<RunResult(const Budget&)> plan(Count ticks, const Count& ticks_ahead = {});
    /// Throws the result's failure, if it has one, after stopping the game where it got to.
    void adopt(RunResult result);
    void discard_plan() { detector_.reset(); }

private:
    std::size_t history_budget() const;
    KeepingCost cost_of_keeping(const Pattern* touched = nullptr) const;
    Moment first_moment(Era era) const;
    void remember(const Moment& next, std::string change, KeepingCost cost, bool by_hand = false);
    void move_to(Moment next, std::string change, const std::optional<KeepingCost>& cost = {},
                 bool by_hand = false);
    std::string move_in_history(History::Way way);
    void arrive_from(const Era& before);
    void begin_revision();
    void take(Advance reached);
    void update_history();

    EngineOptions options_;

    /// The files of the other boards that undo and redo can reach, by Era::board.
    std::map<std::uint64_t, BoardFile> other_files_;
    /// The era that mirror() was last given.
    EraPtr mirrored_;
    bool by_hand_ = true;
    bool history_is_behind_ = false;
    std::unique_ptr<GameRunner> runner_;
    std::optional<Count> last_generation_;
    std::uint64_t lookahead_ = 0;
    std::shared_ptr<EndingDetector> detector_;
};

} // namespace life
