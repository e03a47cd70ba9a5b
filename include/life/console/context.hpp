#pragma once

#include "life/console/player.hpp"
#include "life/format/pattern_file.hpp"

// What a running command can reach. Each kind of action gets a context of its own.

namespace life {

/// No other thread can use any of this until the action returns.
struct ViewContext {
    const GameState& game;
    ViewState& state;
    AllSettings& settings;
    std::optional<Piece>& clipboard;
    KeyBindings& bindings;
    Surface surface;
    /// It is presented once the action has returned.
    std::optional<Reply> reply;

    DisplayStyle look() const { return {surface, settings.player}; }
    Scene scene() const { return {game, state, settings.pace, {}, {}, settings.player, bindings}; }
    void echo(std::string text) { reply = Message{Message::Tone::echo, std::move(text)}; }
};

/// What queries and changes have in common.
class Context {
public:
    const GameState& game() const { return *game_; }
    const World& world() const { return game_->world(); }
    const EngineOptions& engine() const { return player_.engine_; }
    const Budget& budget() const { return caller_.budget; }
    Progress& progress() const { return player_.progress_; }
    Collector& collector() const { return player_.collector_; }

    // These give copies, since the player can steer meanwhile.
    ViewState view_state() const;
    Point cursor() const { return view_state().view.cursor; }
    Settings settings() const;
    Pace pace() const { return tab_->board->pace(); }
    /// As the latest change left it.
    std::optional<Attempt> attempt() const;
    std::optional<Duel> duel() const;
    Scene scene() const { return player_.scene(); }
    DisplayStyle look() const { return {player_.frontend_.surface(), settings()}; }
    /// Throws Error if nothing is selected.
    Rect selection() const;
    /// The whole plane if nothing is selected.
    Rect selection_or_all() const { return view_state().selected().value_or(whole_plane); }
    /// The ticks that the game moves at a time. A lesson goes by single ticks.
    Count step_size() const { return attempt() ? 1 : pace().step; }
    SavedGame saved_game() const;
    ReadOptions read_options() const;

    // These two give null outside a club.
    Attendance* attendance() const { return player_.attendance_.get(); }
    std::shared_ptr<const ClubShelf> club_shelf() const;
    /// The built-in lessons and puzzles, after any of the club's.
    std::shared_ptr<const Curriculum> curriculum() const;
    bool is_shared() const { return tab_->shared != nullptr; }

    /// Runs a view action as a part of this one.
    void steer(const ViewAction& action);
    void steer(const std::function<void(ViewState&)>& action)
    {
        steer([&](ViewContext& context) { action(context.state); });
    }

    void present(Reply reply) { player_.frontend_.present(std::move(reply), *this); }
    void note(std::string text) { present(Message{Message::Tone::note, std::move(text)}); }
    void echo(std::string text) { present(Message{Message::Tone::echo, std::move(text)}); }
    void warn(std::string text) { present(Message{Message::Tone::warning, std::move(text)}); }
    void warn(const std::vector<std::string>& warnings);
    /// Once this action has returned, asks whether to do another and the rest of the line. With
    /// nobody to ask, they are simply done.
    void confirm(std::string question, Action on_yes);

    Audience audience() const { return player_.frontend_.audience(); }
    bool on_screen() const { return audience() == Audience::screen; }
    /// Whether a person gave this command, and so can answer a question.
    bool can_ask() const { return audience() != Audience::script && !caller_.scripted; }
    /// Whether that person also sees the board, and so can steer a floating piece.
    bool can_steer() const { return on_screen() && can_ask(); }

protected:
    friend class Player;

    Context(Player& player, const Caller& caller);

    Player& player_;
    const Caller& caller_;
    std::shared_ptr<Tab> tab_;
    std::shared_ptr<const GameState> snapshot_;
    const GameState* game_;
    /// If it has no text, nobody is asked.
    std::optional<Question> question_;
};

/// Its game is a snapshot, which stays as it is while the board plays on.
class QueryContext : public Context {
public:
    QueryContext(Player& player, const Caller& caller) : Context(player, caller) {}

    /// Has the change made once this action has returned, even if it was cancelled. The board may
    /// have played on by then, or been edited.
    void go_on_with(ChangeAction change) { confirm({}, std::move(change)); }
};

/// Its game is the board's own.
class ChangeContext : public Context {
public:
    ChangeContext(Player& player, const Caller& caller);

    /// See Board::apply. If that brings an earlier board back, its view comes back with it.
    /// Throws Error during a duel, whose board only its moves may change.
    std::string apply(const Change& change);
    /// Takes in some ticks of the running game, and keeps the view up with them.
    void adopt(RunResult result);
    const std::shared_ptr<Board>& board() const { return tab_->board; }
    Tutor& tutor() { return tab_->tutor; }
    /// Puts the duel's position on the board. With nothing, it ends the duel and leaves the board.
    void set_duel(std::optional<Duel> duel);
    SharedTab* shared() const { return tab_->shared.get(); }
    /// Shows the shared board as it was last seen.
    void mirror_shared_board();
    void set_company(Company company);
    /// See Tab::own.
    std::optional<SavedGame>& own_game() { return tab_->own; }
    Player& player() { return player_; }
    Frontend& frontend() { return player_.frontend_; }

    /// A context stays with the tab that it began in. This gives one for the current tab.
    ChangeContext in_current_tab() { return {player_, caller_}; }
    /// Runs a command on behalf of whoever gave this one. Its faults are reported, not thrown.
    void run(const Command& command) { player_.run(command, caller_); }
    /// Runs each line of a file as a script.
    void source(const std::string& path);

private:
    void swap_views(std::uint64_t left_board);
    /// Keeps the view and the Collector up with the ticks that have been made since `before`.
    void follow_ticks(const World& before);
};

} // namespace life
