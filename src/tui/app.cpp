#include "life/tui/app.hpp"

#include "life/console/line/progress.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/ready_commands.hpp"
#include "life/core/overloaded.hpp"
#include "life/system/environment.hpp"
#include "life/system/guest.hpp"
#include "life/tui/input/bursts.hpp"

#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;
using Timeout = std::optional<std::chrono::milliseconds>;

/// A command that is over within this time is waited for, so that nothing is drawn half done.
constexpr auto unnoticed_wait = 25ms;
constexpr auto progress_interval = 100ms;
constexpr auto picture_wait = 2ms;
constexpr auto last_wait = 400ms;

Timeout sooner(Timeout a, Timeout b) { return a && (!b || *a < *b) ? a : b; }

Bandwidth bandwidth_of(const Settings& settings)
{
    if (!settings.bandwidth) {
        return {};
    }
    return {*settings.bandwidth == 0 ? Bandwidth::Mode::unlimited : Bandwidth::Mode::capped,
            *settings.bandwidth};
}

/// The most dots to a character that the player allows and the terminal can show.
Point dots_for(Glyphs glyphs, const Terminal& terminal, const DisplayStyle& look,
               std::size_t memory_limit)
{
    // Without colour, it takes the shapes of characters to tell cells apart.
    if (glyphs == Glyphs::pixels || (glyphs == Glyphs::automatic && look.coloured())) {
        // Drawing takes about 20 bytes a pixel, and may have a quarter of the memory.
        const std::size_t most_per_character =
            memory_limit / 80 / terminal.width() / terminal.height();
        const auto character = terminal.raster_character_size(glyphs == Glyphs::pixels);
        if (character && std::cmp_less_equal(character->x * character->y, most_per_character)) {
            return {character->x, character->y};
        }
    }
    if (glyphs == Glyphs::sextants ||
        (glyphs == Glyphs::automatic && terminal.sextants() && !look.ascii())) {
        return View::sextants;
    }
    return glyphs == Glyphs::braille ? View::braille : View::half_blocks;
}

} // namespace

App::App(const EngineOptions& engine)
    : engine_(engine), terminal_(pattern_and_path_tests()),
      surface_{.terminal = true,
               .full_screen = true,
               .unicode = terminal_.unicode(),
               .colours = terminal_.colours(),
               .width = 74,
               .list_width = docked_text_width,
               .thumbnail_width = 10},
      player_(engine, *this,
              {state_folder(), Autosaving::usual_delay, [this] { terminal_.wake(); }}),
      ending_notice_(engine, [this] { terminal_.wake(); }),
      preview_(engine, [this] { terminal_.wake(); }), ticker_([this] { terminal_.wake(); }),
      changes_([this] { terminal_.wake(); })
{
}

std::optional<std::string> App::run(const Opening& opening)
{
    for (const std::string& commands : opening.commands) {
        for (const std::string& line : script_lines(commands)) {
            waiting_.emplace_back([line](ChangeContext& context) {
                context.player().execute(line, {.budget = context.budget(), .scripted = true});
            });
        }
    }
    lay_out();
    // A fault here is not reported on the screen, but ends the program.
    start(changes_, [this, opening](const Budget& budget) { set_up(player_, opening, budget); });
    while (!leaving()) {
        try {
            turn();
        } catch (const std::bad_alloc&) {
            if (!opened_) {
                throw;
            }
            // A worker that has taken all the memory is about to fail too, and give it back.
            std::this_thread::sleep_for(progress_interval);
        }
    }
    // A step that is cancelled keeps the ticks that it made, so it gets a moment to hand them in.
    ticker_.cancel();
    std::ranges::for_each(queries_, &Worker::cancel);
    changes_.cancel();
    changes_.done(last_wait);
    auto warning = player_.autosave_now();
    terminal_.release();
    return warning;
}

Surface App::surface() const
{
    Surface surface = surface_;
    surface.background = terminal_.background();
    return surface;
}

bool App::must_leave_at_once() const
{
    const auto stuck = [](const Worker& worker) {
        return worker.busy() && !worker.done(unnoticed_wait);
    };
    return hung_up_ || stuck(changes_) || std::ranges::any_of(queries_, stuck) ||
           stuck(ticker_.worker());
}

void App::turn()
{
    const bool only_ticks = events_.empty() && !working() && player_.game().running();
    if (const auto done =
            std::ranges::find_if(queries_, [](const Worker& query) { return query.done(); });
        done != queries_.end()) {
        finish(*done);
    }
    if (changes_.done()) {
        finish(changes_);
    }
    handle_events();
    if (leaving()) {
        return;
    }
    Timeout timeout = changes_.busy() ? std::nullopt : tend_game();
    if (const auto warning = player_.take_autosave_warning()) {
        screen_.show(Message{Message::Tone::warning, *warning});
    }
    run_posted();

    const Worker& worker = working() ? foreground() : ticker_.worker();
    const bool slow = worker.busy() && worker.elapsed() > slow_command && !screen_.question;
    screen_.progress = slow ? progress_text(worker.progress(), worker.elapsed()) : "";
    if (only_ticks && terminal_.busy()) {
        timeout = sooner(timeout, picture_wait);
    } else {
        draw();
    }

    timeout = sooner(timeout,
                     worker.busy() || preview_.busy() ? Timeout(progress_interval) : std::nullopt);
    timeout = sooner(timeout, screen_.panel ? screen_.panel->next_change() : std::nullopt);
    for (Event& event : terminal_.wait(timeout)) {
        events_.push_back(std::move(event));
    }
}

Timeout App::tend_game()
{
    const Game& game = player_.game();
    const bool was_running = game.running();
    Timeout timeout;
    player_.perform([&](ChangeContext& context) { timeout = ticker_.tend(context); });
    if (was_running && !game.running() && game.ending()) {
        screen_.messages.clear();
        submit(player_.scene().attempt ? Command(follow_exercise) : Command(show_report));
    }
    return timeout;
}

void App::lay_out()
{
    const Scene scene = player_.scene();
    player_.run({[&](ViewContext& context) {
        // A change on another thread may have gone to another tab meanwhile.
        if (context.game.history() != scene.game.history()) {
            return;
        }
        ViewState& state = context.state;
        const World& world = context.game.world();
        const DisplayStyle style = context.look();
        const View before = state.view;
        screen_.lay_out(state.view, scene, terminal_.width(), terminal_.height(), style);
        if (!scene.attempt &&
            (state.view.rows != before.rows || state.view.columns != before.columns)) {
            state.centre_board(world.rule.grid);
        }
        state.use_dots(dots_for(scene.settings.glyphs, terminal_, style, engine_.memory_limit),
                       world);
    }});
}

void App::draw()
{
    lay_out();
    Scene scene = player_.scene();
    scene.settings.engine_shown |= engine_.name != automatic_engine;
    screen_.ending_notice =
        scene.attempt ? "" : ending_notice_.text(scene.game, terminal_.width() - 2);
    // What a list proposes is shown, and previewed, as if it were floating there.
    if (const FloatingPiece* piece = screen_.panel ? screen_.panel->proposal() : nullptr) {
        scene.state.floating = *piece;
        scene.state.view.cursor = piece->frame.centre();
    }
    PreviewedBoard previewed = preview_.of(scene);
    screen_.board.ghost = std::move(previewed.cells);
    screen_.explanations.preview = std::move(previewed.text);
    const Settings& settings = scene.settings;
    terminal_.set_mouse(settings.mouse);
    terminal_.set_bandwidth(bandwidth_of(settings));
    terminal_.force_unicode(settings.glyphs == Glyphs::blocks ||
                            settings.glyphs == Glyphs::braille ||
                            settings.glyphs == Glyphs::sextants);
    Surface shown_on = surface();
    shown_on.too_slow_for_colour = terminal_.too_slow_for_colour();
    terminal_.show(screen_.draw(terminal_.width(), terminal_.height(), scene, terminal_.cap(),
                                {shown_on, settings}));
}

/// A bad line gives a command that only reports the fault.
Command App::read(const std::string& line) const
{
    constexpr std::size_t quick_to_read = 1000;
    if (line.size() > quick_to_read) {
        return {
            [line](ChangeContext& context) { context.player().execute(line, {context.budget()}); }};
    }
    try {
        return player_.read(line);
    } catch (const Error& error) {
        return {[error](ViewContext&) { throw Error(error); }};
    }
}

bool App::board_is_free() const
{
    // A slow query may be overtaken, unless input came in time to be meant for what it will show.
    return !changes_.busy() &&
           (queries_.empty() || (!awaits_query_ && queries_.back().elapsed() > slow_command));
}

bool App::can_start(const Command& command) const
{
    constexpr std::size_t most_queries = 4;
    switch (command.kind()) {
    case ActionKind::view:
        return true;
    case ActionKind::query:
        return board_is_free() && queries_.size() < most_queries;
    default:
        return board_is_free() && (queries_.empty() || !command.awaits_queries);
    }
}

void App::submit(Command command)
{
    if (command.empty()) {
        return;
    }
    if (!can_start(command)) {
        waiting_.push_back(std::move(command));
    } else if (command.kind() == ActionKind::view) {
        lay_out();
        player_.run(command);
    } else {
        lay_out();
        Worker& worker = command.kind() == ActionKind::change
                             ? changes_
                             : queries_.emplace_back([this] { terminal_.wake(); });
        start(worker, [this, command = std::move(command)](const Budget& budget) {
            player_.run(command, {budget});
        });
    }
}

void App::start(Worker& worker, std::function<void(const Budget&)> work)
{
    if (&worker == &changes_) {
        ticker_.interrupt();
    }
    typed_ahead_ = !events_.empty();
    awaits_query_ = false;
    worker.start(std::move(work));
    if (worker.done(unnoticed_wait)) {
        finish(worker);
    }
}

void App::finish(Worker& worker)
{
    if (&worker != &changes_) {
        // It leaves the list even if finishing throws.
        std::list<Worker> done;
        done.splice(done.end(), queries_,
                    std::ranges::find(queries_, &worker, [](Worker& query) { return &query; }));
        worker.finish();
        return run_posted();
    }
    worker.finish();
    if (!std::exchange(opened_, true) && !player_.other_autosaves().empty()) {
        note("Type resume to go on with your last game.");
    }
    // What a query finds about one pattern would mislead beside another, and so would a panel.
    if (const auto pattern = player_.game().moment().era->board;
        std::exchange(shown_pattern_, pattern) != pattern) {
        std::ranges::for_each(queries_, &Worker::cancel);
    }
    if (const auto board = player_.boards().back();
        std::exchange(shown_board_, board).lock() != board) {
        screen_.panel.reset();
    }
    run_posted();
}

void App::play(const std::optional<Count>& ticks, ChangeContext& context)
{
    context.apply(change::Start{ticks});
}

void App::suspend()
{
    post([this] { terminal_.suspend(); });
}

void App::present(Reply reply, Context& context)
{
    // The view moves at once, since the line's next command may depend on it.
    if (const auto* news = std::get_if<BoardNews>(&reply);
        news != nullptr && news->occasion == BoardNews::Occasion::asked_for) {
        context.steer(fit_view);
    }
    post([this, reply = std::move(reply)]() mutable { show(std::move(reply)); });
}

void App::show(Reply reply)
{
    std::unique_ptr<Panel>& panel = screen_.panel;
    std::visit(Overloaded{
                   [&](const Message& message) { screen_.show(message); },
                   [&](Page& page) { screen_.show(std::move(page)); },
                   [&](Question& question) { screen_.question = std::move(question); },
                   [&](const Prompt& prompt) { screen_.editor.set(prompt.start); },
                   [&](List& list) { panel = make_list_panel(std::move(list)); },
                   [&](Report& report) { panel = make_report_panel(std::move(report)); },
                   [&](FileChoice& choice) {
                       panel = choice.offered_name ? make_save_panel(*choice.offered_name)
                                                   : make_load_panel(std::move(choice.autosaves));
                   },
                   [&](const LibrarySearch& search) {
                       panel = make_library_panel(search.query, screen_.library_search);
                   },
                   [&](const Finds& finds) { panel = make_finds_panel(finds.result); },
                   [&](const Pane& pane) { screen_.show(pane.kind); },
                   [](const BoardNews&) {},
                   [&](const TextToCopy& copied) {
                       if (copied.shown) {
                           panel = make_post_panel(copied.text);
                       }
                       offer_to_clipboard(copied.text);
                   },
               },
               reply);
}

void App::offer_to_clipboard(const std::string& rle)
{
    // A terminal never says whether it took the text.
    if (!rle.empty() && terminal_.offer_to_clipboard(rle)) {
        note(std::string("Its RLE was offered to the terminal's clipboard; if that is off, use ") +
             (is_guest() ? "rle." : "export."));
    } else {
        note(std::string("It is too large for the terminal's clipboard; ") +
             (is_guest() ? "copy it in parts." : "use export to take it elsewhere."));
    }
}

void App::post(std::function<void()> work)
{
    const std::lock_guard guard(posted_lock_);
    posted_.push_back(std::move(work));
}

void App::run_posted()
{
    const auto take = [&] {
        const std::lock_guard guard(posted_lock_);
        return std::exchange(posted_, {});
    };
    for (auto batch = take(); !batch.empty(); batch = take()) {
        for (const auto& work : batch) {
            work();
        }
    }
}

} // namespace life
