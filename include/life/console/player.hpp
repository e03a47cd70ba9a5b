#pragma once

#include "life/console/frontend.hpp"
#include "life/console/learning/tutor.hpp"
#include "life/console/scene.hpp"
#include "life/game/contests/collector.hpp"
#include "life/game/play/board.hpp"
#include "life/game/storage/saved_game.hpp"

namespace life {

struct Attendance;
struct SharedTab;

/// Who gave a command, and how long it may take.
struct Caller {
    Budget budget;
    /// The file and line to name in an error.
    Place place;
    /// It comes from `source` or `-c`, so it asks nothing and nothing floats.
    bool scripted = false;
    /// Identifies each file that `source` is in the middle of.
    std::vector<std::string> files;
    /// It runs outside any WorkScope, so that it still works at the memory limit.
    bool beyond_memory_limit = false;
};

/// A player's view of one open board.
struct Tab {
    std::shared_ptr<Board> board;
    /// Null unless the board mirrors one of the club's.
    const std::shared_ptr<SharedTab> shared;
    Tutor tutor;
    /// What the player had before a lesson, a puzzle or a duel took the board.
    std::optional<SavedGame> own;
    /// The board before the ticks since its last other change, if the Collector watches it.
    std::shared_ptr<const World> given;
    // The Player's mutex guards the rest.
    ViewState state;
    /// The tutor's, as the latest change left it.
    std::optional<Attempt> attempt;
    std::optional<Duel> duel;
    std::optional<Company> company;
    /// The last view of each board that a load or the like has replaced, for undo to bring back.
    std::map<std::uint64_t, View> left_views;
};

/// One person's tabs, clipboard, settings and keys. It runs their commands.
///
/// Views and queries may run on any thread at any time. Only one thread at a time may run changes,
/// and that thread is said to have the board.
class Player {
public:
    static constexpr std::size_t most_tabs = 10;

    Player(
        const EngineOptions& engine, Frontend& frontend, Autosaving autosaving = {},
        std::shared_ptr<Club> club = nullptr, std::function<void()> on_club_news = [] {});
    ~Player();

    // For any thread.
    Scene scene() const;
    /// Parses a line, or takes it as the answer to a lesson's question. Throws Error if it is bad.
    Command read(std::string_view line, const Caller& caller = {}) const;
    /// Runs a command. A fault is reported to the front end, and ends the command.
    void run(const Command& command, const Caller& caller = {});
    /// Whether any command has failed.
    bool failed() const { return failed_; }
    bool quitting() const { return quitting_; }
    void quit() { quitting_ = true; }
    /// The current tab's comes last.
    std::vector<std::shared_ptr<Board>> boards() const;
    /// Autosaves every tab. Says why if that failed.
    std::optional<std::string> autosave_now();
    /// The autosaves that no tab is using, newest first.
    std::vector<AutosaveFile> other_autosaves() const;
    /// Why autosaving in the background has failed. It says so once.
    std::optional<std::string> take_autosave_warning() const;
    Progress& progress() { return progress_; }
    Collector& collector() { return collector_; }

    // For the thread that has the board.
    const Game& game() const { return current_tab()->board->game(); }
    /// Reads a line and runs it.
    void execute(std::string_view line, const Caller& caller = {});
    /// Does work that is no command, so that the tutor does not look at the board afterwards.
    void perform(const ChangeAction& work, const Caller& caller = {});
    /// Makes a tab with an empty board the current one. Throws Error if there are too many.
    void open_tab(std::shared_ptr<SharedTab> shared = nullptr);
    void check_room_for_tab() const;
    /// One that is not open yet.
    std::shared_ptr<Tab> new_tab(std::shared_ptr<SharedTab> shared = nullptr);
    /// Puts the tab in the place of the current one, which it returns.
    std::shared_ptr<Tab> replace_tab(const std::shared_ptr<Tab>& tab);
    void switch_tab(std::size_t index);
    /// Goes to the latest tab that has neither a shared board nor a duel, if there is one.
    bool switch_to_private_tab();
    /// Goes to the tab that was in use before this one.
    void swap_tabs();
    /// Autosaves and closes the current tab, which must not be the only one. Says why if saving
    /// failed.
    std::optional<std::string> close_tab();
    /// The autosaves as `resume` last listed them, so that their numbers hold.
    std::vector<AutosaveFile>& listed_autosaves() { return listed_autosaves_; }

private:
    friend class Context;
    friend class ChangeContext;

    std::shared_ptr<Tab> current_tab() const;
    void make_current(const std::shared_ptr<Tab>& tab);
    void publish(Tab& tab, const GameState& game);
    void publish();
    void report_faults(const Caller& caller, const std::function<void()>& work);
    void attend_club(const Caller& caller, bool waits);
    void run_in_turn(std::span<const Action> actions, const Caller& caller);
    bool follow_up(Question question, std::span<const Action> rest, const Caller& caller);
    void run_sequel(const Command& sequel, Caller caller);
    std::optional<Question> run_action(const Action& action, const Caller& caller);
    template <class Kind>
    std::optional<Question> run_with_retries(const std::function<void(Kind&)>& action,
                                             const Caller& caller);

    const EngineOptions engine_;
    Frontend& frontend_;
    const Autosaving autosaving_;
    std::atomic<bool> failed_ = false;
    std::atomic<bool> quitting_ = false;
    Progress progress_;
    Collector collector_;
    /// Null outside a club.
    const std::unique_ptr<Attendance> attendance_;

    // These are for the thread that has the board.
    std::vector<AutosaveFile> listed_autosaves_;
    std::uint64_t boards_opened_ = 0;

    /// Guards the members after it.
    mutable std::mutex mutex_;
    /// In the order of the tab bar.
    std::vector<std::shared_ptr<Tab>> tabs_;
    /// The same in the order of their last use, so that the current one is at the back.
    std::vector<std::shared_ptr<Tab>> recent_tabs_;
    Settings settings_;
    std::optional<Piece> clipboard_;
    KeyBindings bindings_;
};

} // namespace life
