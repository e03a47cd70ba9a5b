#pragma once

#include "life/console/opening.hpp"
#include "life/tui/ending_notice.hpp"
#include "life/tui/input/pointer.hpp"
#include "life/tui/reaction_preview.hpp"
#include "life/tui/screen/screen.hpp"
#include "life/tui/terminal/terminal.hpp"
#include "life/tui/ticker.hpp"

#include <deque>
#include <list>

namespace life {

/// The full screen's loop: events become commands, commands change the game, the scene is drawn.
///
/// The loop's thread does no slow work. It runs views itself, and has a worker for each query
/// and one for changes. The game plays on during a query. During a change it waits, and so does any
/// input that needs the board.
class App : public Frontend {
public:
    App(const EngineOptions& engine, std::shared_ptr<Club> club);

    /// Returns a warning to print once the terminal is restored, if there is one.
    std::optional<std::string> run(const Opening& opening);
    /// After run(): whether destroying this could take longer than the program has left.
    bool must_leave_at_once() const;

    Audience audience() const override { return Audience::screen; }
    Surface surface() const override;
    void present(Reply reply, Context& context) override;
    void play(const std::optional<Count>& ticks, ChangeContext& context) override;
    void suspend() override;

private:
    using Timeout = std::optional<std::chrono::milliseconds>;

    // The loop, in app.cpp.
    void open(const Opening& opening, const Budget& budget);
    void turn();
    Timeout tend_game();
    Timeout tend_collection();
    void lay_out();
    void draw();

    // Commands and replies, in app_commands.cpp.
    Command read(const std::string& line) const;
    /// Runs the command when its turn comes.
    void submit(Command command);
    /// The loop's thread must go on working at the memory limit, as drawing does.
    void run_view(const Command& view) { player_.run(view, {.beyond_memory_limit = true}); }
    bool can_start(const Command& command) const;
    /// Whether what is at work leaves the board free.
    bool board_is_free() const;
    void start(Worker& worker, std::function<void(const Budget&)> work);
    void finish(Worker& worker);
    bool working() const { return changes_.busy() || !queries_.empty(); }
    bool leaving() const { return hung_up_ || (!changes_.busy() && player_.quitting()); }
    /// The worker whose progress is shown, and that Esc cancels.
    Worker& foreground() { return changes_.busy() ? changes_ : queries_.back(); }
    const Worker& foreground() const { return changes_.busy() ? changes_ : queries_.back(); }
    /// What the foreground() worker has found so far, or null.
    const BestSoFar* best_so_far() const;
    void note(std::string text) { screen_.show(Message{Message::Tone::note, std::move(text)}); }
    /// From any thread: leaves work for the loop's.
    void post(std::function<void()> work);
    void run_posted();
    /// `source` is the control of the work that replied.
    void show(Reply reply, const Control* source = nullptr);
    void offer_to_clipboard(const TextToCopy& copied);

    // Input, in app_input.cpp.
    void handle_events();
    void cancel_command_if_asked();
    bool can_handle_now(const Event& event) const;
    void handle(const Event& event);
    void press(Key pressed);
    void answer(Key pressed);
    void back_out();
    void leave_contest(const Scene& scene);
    bool press_in_line(Key pressed);
    void enter_line();
    bool press_in_panel(Key pressed);
    void press_on_board(Key pressed);
    void point(const Mouse& mouse);
    void paste(const Paste& paste);
    void respond(const Panel::Response& response);

    /// After this long a command shows its progress, and keys that were typed ahead are heeded.
    static constexpr std::chrono::milliseconds slow_command{400};
    /// A command that is over within this time is waited for, so that nothing is drawn half done.
    static constexpr std::chrono::milliseconds unnoticed_wait{25};

    EngineOptions engine_;
    Terminal terminal_;
    const std::function<void()> wake_ = [this] { terminal_.wake(); };
    Surface surface_;
    Player player_;
    Screen screen_;
    Pointer pointer_;
    std::deque<Event> events_;
    std::deque<Command> waiting_;
    std::vector<std::function<void()>> posted_;
    std::mutex posted_lock_;
    /// An idle ^C was the last key, so a second one quits.
    bool interrupted_once_ = false;
    /// Names the command of the last key. If that opened a panel, the same again closes it.
    std::string last_command_;
    /// The latest key that was pressed on the board, and whether the line began just after a [.
    Key last_key_ = 0;
    bool line_follows_bracket_ = false;
    /// Events were waiting when the command began, so they may be meant for what it will show.
    bool typed_ahead_ = false;
    /// Input has had to wait for the query before that was slow, so it may need the query's result.
    bool awaits_query_ = false;
    /// The current tab's board, and the number of its Era's board, when the latest change ended.
    std::weak_ptr<Board> shown_board_;
    std::uint64_t shown_pattern_ = 0;
    /// What each search that is at work has found, by its worker's control.
    std::map<const Control*, BestSoFar> best_so_far_;
    /// When the collector may next look at a running game.
    Budget::Clock::time_point next_collection_;
    bool opened_ = false;
    bool hung_up_ = false;
    // Last, so that their threads end before anything that they use.
    EndingNotice ending_notice_;
    ReactionPreview preview_;
    Worker collecting_{wake_};
    Ticker ticker_;
    /// Those that are at work, with the latest at the back.
    std::list<Worker> queries_;
    Worker changes_;
};

} // namespace life
