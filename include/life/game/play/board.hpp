#pragma once

#include "life/game/play/change.hpp"
#include "life/game/storage/autosave.hpp"

namespace life {

/// How a change is to be made.
struct ChangeOptions {
    Budget budget;
    /// False for a script's file, whose edits can be made again and so count as no drawing.
    bool by_hand = true;
    /// Is shown now and then how far a long step has got.
    std::function<void(const GameState&)> on_progress;
};

/// A game with its pace and its autosave. It knows nothing of whoever is looking at it.
///
/// One thread at a time changes it. Any other sees only the snapshot that was last published.
class Board {
public:
    /// `serial` must differ from that of every other board in the process.
    Board(const EngineOptions& engine, const Autosaving& autosaving, std::uint64_t serial);

    // For any thread.
    std::shared_ptr<const GameState> snapshot() const;
    Pace pace() const;
    void set_pace(const Pace& pace);
    /// Tells the autosaver of the snapshot, and of the view and settings to save with it.
    void update_autosave(const View& view, const Settings& settings);
    Autosaver& autosaver() { return autosaver_; }
    /// See Game::free_memory.
    bool free_memory() { return game_.free_memory(); }
    bool free_engine() { return game_.free_engine(); }

    // For the thread that changes it.
    const Game& game() const { return game_; }
    /// For Undo and Redo, returns the name of the change that was undone or redone.
    std::string apply(const Change& wanted, const ChangeOptions& options = {});
    void mirror(const Moment& shown, bool running) { game_.mirror(shown, running); }
    /// Makes this the snapshot.
    void publish(std::shared_ptr<const GameState> latest);
    /// The game as it is now becomes the untouched one: undo ends here, and autosaving begins.
    void begin();
    /// The board now belongs to this file, and has no unsaved edits.
    void mark_saved(const std::string& path) { game_.mark_saved(path); }

    // These run the game between Start and Stop. See Game::plan.
    auto plan(const Count& ticks, const Count& ahead = {}) { return game_.plan(ticks, ahead); }
    void adopt(RunResult result) { game_.adopt(std::move(result)); }
    void discard_plan() { game_.discard_plan(); }

private:
    void set_cells(const change::SetCells& edit);
    void place(const change::PlacePiece& edit);
    void clear_envelope();
    void replace(const change::Replace& fresh);
    void resume(const change::Resume& saved);

    Game game_;
    Autosaver autosaver_;
    mutable std::mutex mutex_;
    std::shared_ptr<const GameState> snapshot_;
    Pace pace_;
};

} // namespace life
