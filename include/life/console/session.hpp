#pragma once

#include "life/console/command.hpp"
#include "life/console/learning/tutor.hpp"
#include "life/game/play/game.hpp"
#include "life/game/storage/autosave.hpp"
#include "life/game/storage/saved_game.hpp"

#include <mutex>

namespace life {

/// For START with nothing to run.
constexpr std::string_view empty_board_advice =
    "The board is empty. Type some cells, such as 1,0,0 4,0,0 4,0,1, or type random.";

/// The line console or the full screen, as commands see it. Commands call it on their own thread.
class Frontend {
public:
    virtual ~Frontend() = default;

    virtual Surface surface() const = 0;
    virtual void present(Reply reply) = 0;
    /// Starts the game. The line console plays it to its end before returning.
    virtual void play(const std::optional<Count>& ticks) = 0;
    /// How the game has come out, for a report that the player asks for.
    virtual Ending ending() const = 0;
    /// Whether someone is there to answer a question.
    virtual bool can_ask() const = 0;
    /// Whether that player also sees the board, and can steer a floating piece.
    virtual bool has_player() const = 0;
};

/// Somewhere that an entry of a list leads: a generation, and places in it to visit in turn.
struct Destination {
    Count generation;
    std::optional<World> board;
    std::vector<Rect> places;
    std::string name;
    std::size_t visits = 0;
};

/// The latest numbered list of clusters, boards or objects.
struct Tour {
    Moment origin;
    std::vector<Destination> stops;
    /// The list no longer applies once the board has been edited.
    std::uint64_t edit = origin.era->edit;
};

/// All that a screen shows.
struct Scene {
    /// As the latest command left it.
    GameState game;
    ViewState state;
    std::optional<Attempt> attempt;
};

/// Runs commands on a game, and holds what they remember from one line to the next.
///
/// One thread at a time runs commands and has the game. The scene is kept apart, under a lock, so
/// that another can go on drawing and steering meanwhile.
class Session {
public:
    Session(const EngineOptions& engine, Frontend& shown_on);

    // These are for any thread.
    Scene scene() const;
    ViewState view_state() const;
    std::optional<Attempt> attempt() const;
    /// Calls `change` with the ViewState, which no other thread can use until it returns.
    template <class Change>
    auto steer(Change change)
    {
        const std::lock_guard lock(scene_lock_);
        return change(scene_.state);
    }
    /// Runs a line for which is_instant holds.
    void execute_instant(std::string_view line);
    DisplayStyle look() const { return {frontend.surface(), view_state().settings}; }
    void note(std::string text) { frontend.present(Message{Message::Tone::note, std::move(text)}); }
    void echo(std::string text) { frontend.present(Message{Message::Tone::echo, std::move(text)}); }
    void warn(std::string text)
    {
        frontend.present(Message{Message::Tone::warning, std::move(text)});
    }

    /// Runs one line. A fault is reported to the front end, and ends the line.
    void execute(std::string_view line, Place origin = {});
    void perform(const GameAction& action);
    /// Runs one line with no player at hand: nothing floats, and nothing asks.
    void run_as_script(std::string_view line);
    /// Runs each line of a file as a script.
    void source(const std::string& path);

    /// Does the action, and the rest of the line, once the player agrees. With nobody to ask, at
    /// once.
    void confirm(std::string question, GameAction action);

    /// Brings the scene, and the autosaver, up to date with the game.
    void publish() { publish(game.state()); }
    void publish(GameState latest);
    /// As publish(), for a game that has just resumed this autosave and is to be saved there.
    void take_over(const AutosaveFile& file);
    /// Before the program ends. Says why if that failed. Any thread may call this.
    std::optional<std::string> autosave_now();
    /// Takes in some ticks of a running game.
    void adopt(RunResult result);
    /// Lets the tutor see the board, as it does by itself after each command.
    void follow_exercise();
    void fit_view();
    /// Throws Error if nothing is selected.
    Rect selection() const;
    /// The ticks that the game moves at a time. A lesson goes by single ticks.
    Count step_size() const { return tutor.attempt() ? 1 : view_state().settings.step; }
    SavedGame saved_game() const;
    /// Whether a person gave the command that is running, and so can answer it.
    bool can_ask() const { return frontend.can_ask() && scripts_.empty(); }
    /// Whether a player is there to answer a question or to steer a paste.
    bool hands_on() const { return frontend.has_player() && scripts_.empty(); }

    Game game;
    Frontend& frontend;
    Budget budget;
    Autosaver* autosaver = nullptr;
    /// As `resume` last listed them, so that their numbers hold.
    std::vector<AutosaveFile> listed_autosaves;
    std::optional<Tour> tour;
    Tutor tutor{*this};
    bool failed = false;
    bool quitting = false;

private:
    void run(const ViewAction& action);
    void run(const GameAction& action);
    void run_in_turn(std::span<const Action> actions, const Place& origin);

    mutable std::mutex scene_lock_;
    Scene scene_;
    std::vector<std::string> scripts_;
    std::optional<Question> unconfirmed_;
};

} // namespace life
