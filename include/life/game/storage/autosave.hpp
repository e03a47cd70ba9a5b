#pragma once

#include "life/game/play/game_state.hpp"
#include "life/game/storage/autosave_folder.hpp"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace life {

/// Where and when boards are autosaved.
struct Autosaving {
    static constexpr std::chrono::seconds usual_delay{15};

    /// Empty if there is nowhere to save.
    std::string folder;
    /// A board is saved in the background this long after a change. Without a delay, it is saved
    /// only by Autosaver::save_now.
    std::optional<std::chrono::milliseconds> delay;
    /// Called on the saving thread when Autosaver::take_warning has a warning.
    std::function<void()> on_failure = [] {};
};

/// Keeps one game's History in a file, so that undo still works after `resume`. When a hand-made
/// board is replaced, it also gets a file of its own, which `resume` lists even after History has
/// forgotten the board. Any thread may use an Autosaver.
class Autosaver {
public:
    /// `serial` tells its files from those of the other autosavers in the process.
    explicit Autosaver(const Autosaving& when, std::uint64_t serial = 0);
    ~Autosaver();
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;

    /// Starts watching the game. As it is now it counts as untouched, and is not saved.
    void begin(const GameState& game);
    /// Call after each change to the game.
    void update(const GameState& game, const View& view, const AllSettings& settings);
    /// Call when the game has just resumed `file`. Later saves replace that file.
    void take_over(const GameState& game, const AutosaveFile& file);
    /// Saves all that is waiting. Says why if that failed.
    std::optional<std::string> save_now();
    /// Why saving in the background failed. A run of failures gives just one warning.
    std::optional<std::string> take_warning();
    /// Whether there is a drawing to autosave that may be in no file of the player's.
    bool holds_only_copy() const;
    /// Whether a file is being written, or is about to be.
    bool is_behind() const;

    /// Whether this is the file of the game in play.
    bool uses(const AutosaveFile& file) const;

private:
    using Lock = std::unique_lock<std::mutex>;

    /// What one file is to hold.
    struct Draft {
        /// Null once a draft that waited in `left_` is saved.
        std::shared_ptr<const History> history;
        View view;
        AllSettings settings;
        std::optional<AutosaveFile> file;
        /// The file holds all of this.
        bool saved = false;
        /// For a game: the drafts of its hand-made boards that were replaced, by Era::board.
        std::map<std::uint64_t, std::shared_ptr<Draft>> boards;
        /// For a board: the highest number among its edits.
        std::uint64_t last_edit = 0;
        /// For a resumed game: the edit that made the last drawing in its file.
        std::optional<std::uint64_t> resumed_drawing;

        /// Marks the entries that the files of `boards` hold.
        void mark_filed(Timeline& timeline) const;
    };

    void leave_board(std::uint64_t board);
    void leave(const std::shared_ptr<Draft>& draft);
    void save_within(std::chrono::milliseconds time);
    void watch();
    std::optional<std::string> save_waiting(Lock& lock, const Budget& budget);
    std::optional<std::string> save(Lock& lock, Draft& draft, const Budget& budget);
    void save_in_background(Lock& lock);

    AutosaveFolder folder_;
    std::optional<std::chrono::milliseconds> delay_;
    std::function<void()> on_failure_;
    Control background_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    GameState game_;
    /// The player has changed the game since it began or was resumed.
    bool played_ = false;
    std::optional<std::uint64_t> resumed_board_;
    /// The draft of `game_`. Null until begin().
    std::shared_ptr<Draft> latest_;
    /// The boards and games that the player has left, until they are saved.
    std::deque<std::shared_ptr<Draft>> left_;
    std::optional<Budget::Clock::time_point> due_;
    bool saving_ = false;
    bool failing_ = false;
    bool closing_ = false;
    std::optional<std::string> warning_;
    std::thread thread_;
};

} // namespace life
