#include "life/console/line/line_console.hpp"

#include "life/console/club/attendance.hpp"
#include "life/console/contests/collection.hpp"
#include "life/console/dropped_path.hpp"
#include "life/console/homecoming.hpp"
#include "life/console/line/interrupts.hpp"
#include "life/console/line/line_answer.hpp"
#include "life/console/line/printing.hpp"
#include "life/console/line/printout.hpp"
#include "life/console/line/progress.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/parsing/script_or_pattern.hpp"
#include "life/console/replies/board.hpp"
#include "life/console/replies/report.hpp"
#include "life/core/text.hpp"
#include "life/system/environment.hpp"
#include "life/system/processes.hpp"

#include <unistd.h>

#include <charconv>
#include <cstdlib>
#include <utility>

namespace life {
namespace {

class LineConsole : public Frontend {
public:
    LineConsole(const EngineOptions& engine, LineOutput output, LineReader reader,
                const std::shared_ptr<Club>& club)
        : reader_(std::move(reader)), surface_(standard_output_surface(output != LineOutput::text)),
          is_coprocess_(output == LineOutput::coprocess),
          // A script can be run again, and should not push real games out of the autosaves.
          player_(
              engine, *this,
              {state_folder(), attended_ ? std::optional(Autosaving::usual_delay) : std::nullopt},
              club)
    {
        surface_.in_club = club != nullptr;
    }

    int run(const Opening& opening);

    Audience audience() const override { return chatty() ? Audience::console : Audience::script; }
    Surface surface() const override { return surface_; }
    void present(Reply reply, Context& context) override;
    void play(const std::optional<Count>& ticks, ChangeContext& context) override;
    void suspend() override;

private:
    void greet(ChangeContext& context);
    void collect();
    void execute(const std::string& line, const Caller& caller);
    void choose(const std::vector<Command>& menu, std::size_t number, ChangeContext& context);
    void attend(const std::function<void()>& work);
    void finish();
    void pass_on_warning();
    std::optional<std::string> read_line();
    void read_input();
    void keep_to_speed(const Pace& pace) const;
    std::optional<Ending> play_own(const Count& limit, std::uint64_t lookahead,
                                   ChangeContext& context, const std::function<void()>& print);
    std::optional<Ending> play_shared(const Count& limit, std::uint64_t lookahead,
                                      ChangeContext& context, const std::function<void()>& print);
    bool finished() const { return player_.quitting() || interrupts_.terminated(); }
    bool chatty() const { return attended_ && !surface_.json; }

    LineReader reader_;
    Surface surface_;
    bool is_coprocess_;
    /// For the line that a coprocess is running.
    std::optional<LineAnswer> answer_;
    /// A person is typing.
    bool attended_ = isatty(STDIN_FILENO) == 1;
    Player player_;
    LineSplitter input_;
    PipedPatternCheck piped_pattern_;
    bool input_began_ = false;
    bool input_ended_ = false;
    std::optional<ProgressBar> progress_;
    /// The commands of the list that was just printed, which a bare number chooses among.
    std::vector<Command> menu_;
    /// What an empty first line does.
    Command going_on_;
    /// The next line answers it.
    std::optional<Prompt> prompt_;
    /// A signal has ended a script before its end.
    bool cut_short_ = false;
    std::once_flag finished_;
    // Its thread must start before any other, and end before the player's autosavers do.
    Interrupts interrupts_{[this] {
        finish();
        std::_Exit(attended_ ? 0 : 1);
    }};
};

int LineConsole::run(const Opening& opening)
{
    const Budget budget{&interrupts_.control()};
    player_.run({[&](ViewContext& context) {
        context.state.view.columns = surface_.width;
        context.state.view.fits_until_aimed = true;
    }});
    set_up(player_, opening, budget);
    if (opening.club) {
        player_.perform(enter_club, {budget});
    }
    if (chatty()) {
        player_.perform([&](ChangeContext& context) { greet(context); }, {budget});
    }
    for (std::size_t i = 0; i < opening.commands.size() && !finished(); ++i) {
        for (const std::string& line : script_lines(opening.commands[i])) {
            attend([&] { player_.execute(line, {.budget = budget, .scripted = true}); });
        }
    }
    for (std::size_t number = 1; !finished(); ++number) {
        const auto line = read_line();
        if (!line) {
            break;
        }
        if (is_coprocess_) {
            answer_.emplace();
        }
        attend([&] { execute(*line, {budget, {.line = attended_ ? 0 : number}}); });
        if (auto answer = std::exchange(answer_, std::nullopt)) {
            answer->finish();
        }
    }
    collect();
    if (chatty() && !interrupts_.terminated()) {
        player_.perform(take_leave, {budget});
    }
    finish();
    return player_.failed() || cut_short_ ? 1 : 0;
}

/// Either thread may get here first.
void LineConsole::finish()
{
    std::call_once(finished_, [&] {
        const bool keep = attended_ || interrupts_.terminated();
        if (const auto failure = keep ? player_.autosave_now() : std::nullopt) {
            print_fault({Message::Tone::warning, *failure});
        }
    });
}

void LineConsole::pass_on_warning()
{
    if (const auto warning = player_.take_autosave_warning()) {
        print_fault({Message::Tone::warning, *warning});
    }
}

void LineConsole::greet(ChangeContext& context)
{
    print_bytes("Conway's Game of Life: cells live, die and are born by four simple rules.\n"
                "Type learn for a lesson, or cells as quadrant,x,y (try 1,0,0 4,0,0 4,0,1)\n"
                "and then START. Also: menu, help, quit.\n");
    Page page = homecoming_page(context);
    if (!page.blocks.empty()) {
        Block& first = page.blocks[page.first_choice];
        going_on_ = first.command;
        first.lines.front().push_back(context.look().accent("  (Enter)"));
        page.blocks.insert(page.blocks.begin(), {{{}, {{"Welcome back. You can go on with:"}}}});
        context.present(std::move(page));
    }
}

void LineConsole::collect()
{
    if (player_.collector().has_runs()) {
        player_.perform(collect_objects, {{&interrupts_.control()}});
    }
}

void LineConsole::execute(const std::string& line, const Caller& caller)
{
    const auto perform = [&](const ChangeAction& work) { player_.perform(work, caller); };
    if (const Command offered = std::exchange(going_on_, {}); !offered.empty() && line.empty()) {
        return player_.run(offered, caller);
    }
    if (const auto prompt = std::exchange(prompt_, std::nullopt)) {
        const Place answer{.line = caller.place.line, .text = line};
        return perform([&](ChangeContext& context) { context.run(prompt->on_answer(answer)); });
    }
    if (const auto path = chatty() ? dropped_path(line) : std::nullopt) {
        return perform([&](ChangeContext& context) { context.present(offer_to_open(*path)); });
    }
    const auto menu = std::exchange(menu_, {});
    const std::string_view word = trimmed(line);
    std::size_t number = 0;
    if (!menu.empty() && !word.empty() &&
        std::from_chars(word.begin(), word.end(), number).ptr == word.end()) {
        return perform([&](ChangeContext& context) { choose(menu, number, context); });
    }
    // Enter alone goes on from a lesson's step that is done.
    if (const auto attempt = word.empty() && chatty() ? player_.scene().attempt : std::nullopt;
        attempt && attempt->stage == Attempt::Stage::done) {
        return player_.run({[](ChangeContext& context) { context.tutor().next(context); }}, caller);
    }
    player_.execute(line, caller);
}

void LineConsole::choose(const std::vector<Command>& menu, std::size_t number,
                         ChangeContext& context)
{
    if (number < 1 || number > menu.size()) {
        menu_ = menu;
        throw Error("expected a number from 1 to " + std::to_string(menu.size()));
    }
    context.run(menu[number - 1]);
}

/// Shows the progress of the work. If it is interrupted, a script ends there.
void LineConsole::attend(const std::function<void()>& work)
{
    progress_.emplace(interrupts_.control(), "working");
    work();
    // A script's runs wait, since its next line may well take the latest further.
    if (chatty() || player_.collector().is_full()) {
        collect();
    }
    progress_.reset();
    if (interrupts_.acknowledge() && !attended_) {
        cut_short_ = true;
        player_.quit();
    }
}

std::optional<std::string> LineConsole::read_line()
{
    const std::string prompt = "> " + (prompt_ ? prompt_->start : "");
    for (bool prompted = false; !finished();) {
        pass_on_warning();
        if (auto line = input_.next(); line || input_ended_) {
            return line;
        }
        if (reader_) {
            return reader_(prompt, interrupts_, surface_);
        }
        if (chatty() && !std::exchange(prompted, true)) {
            print_bytes(prompt);
        }
        if (interrupts_.wait(STDIN_FILENO, std::nullopt)) {
            read_input();
        } else if (interrupts_.acknowledge()) {
            player_.quit();
        }
    }
    return std::nullopt;
}

void LineConsole::read_input()
{
    std::array<char, 1 << 16> bytes;
    const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (!attended_ && size > 0 && !std::exchange(input_began_, true)) {
        refuse_utf16({bytes.data(), static_cast<std::size_t>(size)}, "standard input");
    }
    if (!attended_ && !is_coprocess_ && size >= 0 &&
        piped_pattern_.see({bytes.data(), static_cast<std::size_t>(size)})) {
        throw Error(
            "standard input holds a pattern, not commands; to open it, add -, as in 'life -'");
    }
    if (size > 0) {
        input_.feed({bytes.data(), static_cast<std::size_t>(size)});
    } else if (size == 0 || (errno != EINTR && errno != EAGAIN)) {
        input_.close();
        input_ended_ = true;
    }
}

void LineConsole::present(Reply reply, Context& context)
{
    if (const auto* best = std::get_if<BestSoFar>(&reply)) {
        // An earlier reply to the same line has ended the bar.
        if (!progress_) {
            progress_.emplace(interrupts_.control(), "");
        }
        return progress_->set_label(best->text);
    }
    progress_.reset();
    Printout printout = printout_of(reply, context);
    if (printout.prompt) {
        prompt_ = std::move(printout.prompt);
    }
    if (!printout.choices.empty()) {
        menu_ = std::move(printout.choices);
    }
    if (Message::is_fault(printout.tone)) {
        print_fault(printout.tone, printout.page);
        if (answer_ && printout.tone == Message::Tone::error) {
            answer_->add_error(printout.page);
        }
    } else if (answer_) {
        answer_->add_reply(printout.page);
    } else if (!is_coprocess_ && (attended_ || printout.tone != Message::Tone::echo)) {
        print_page(printout.page, surface_);
    }
}

void LineConsole::suspend()
{
    progress_.reset();
    if (attended_) {
        stop_job_for_shell();
    }
}

/// A person needs time to see each board. A script waits only if it has set a speed.
void LineConsole::keep_to_speed(const Pace& pace) const
{
    const Speed speed = pace.speed.value_or(chatty() ? Speed::normal : 0);
    if (surface_.terminal && !speed.is_max()) {
        interrupts_.wait(-1, speed.tick_time());
    }
}

std::optional<Ending> LineConsole::play_own(const Count& limit, std::uint64_t lookahead,
                                            ChangeContext& context,
                                            const std::function<void()>& print)
{
    const GameState& game = context.game();
    context.apply(change::Start{limit, lookahead});
    print();
    while (game.running()) {
        const Count before = game.world().generation;
        keep_to_speed(context.pace());
        pass_on_warning();
        context.adopt(context.board()->plan(context.step_size())(context.budget()));
        if (game.world().generation != before) {
            print();
        }
        if (game.ending() || context.budget().cancelled()) {
            context.apply(change::Stop{});
        }
    }
    return game.ending();
}

/// Each board that is printed is a step in the log, so this keeps to the club's rate of changes.
std::optional<Ending> LineConsole::play_shared(const Count& limit, std::uint64_t lookahead,
                                               ChangeContext& context,
                                               const std::function<void()>& print)
{
    context.shared()->board.check_may_change();
    EndingDetector detector(context.engine(), lookahead);
    for (Count left = limit;; left -= context.step_size()) {
        print();
        const World& world = context.world();
        if (auto ending = detector.judge(world, context.budget()); ending || left.is_zero()) {
            return ending.value_or(Ending{Ending::Reason::limit, world.generation});
        }
        keep_to_speed(context.pace());
        interrupts_.wait(-1, std::chrono::milliseconds(1000 / club_limits::changes_a_second));
        if (context.budget().cancelled()) {
            return std::nullopt;
        }
        context.apply(change::Step{std::min(left, context.step_size()), left != limit});
    }
}

void LineConsole::play(const std::optional<Count>& ticks, ChangeContext& context)
{
    const GameState& game = context.game();
    const Count limit = ticks.value_or(100 * context.step_size());
    const std::uint64_t lookahead = std::clamp<std::uint64_t>(limit.saturated(), 1, 8192);
    BoardPrinter printer;
    const auto print = [&] {
        context.present(printer.print(game.world(), context.view_state().view, context.look()));
    };
    const std::optional<Ending> ending = context.is_shared()
                                             ? play_shared(limit, lookahead, context, print)
                                             : play_own(limit, lookahead, context, print);
    if (interrupts_.terminated() || (!attended_ && context.budget().cancelled())) {
        return;
    }
    interrupts_.acknowledge();
    if (!context.tutor().attempt()) {
        const Ending by_player{Ending::Reason::player, game.world().generation};
        context.present(make_report(context, ending.value_or(by_player)));
    }
}

} // namespace

int run_line_console(const Opening& opening, const EngineOptions& engine, LineOutput output,
                     LineReader reader)
{
    return LineConsole(engine, output, std::move(reader), opening.club).run(opening);
}

} // namespace life
