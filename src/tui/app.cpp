#include "life/tui/app.hpp"

#include "life/console/line/progress.hpp"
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

/// Empty if no clipboard would take it.
std::string rle_if_small(const Piece& piece)
{
    constexpr std::uint64_t most_cells = 500'000;
    const auto bounds = piece.cells.bounds().value_or(piece.frame);
    return piece.cells.population() <= most_cells
               ? write_pattern(piece.world().translated(WidePoint{} - widen(bounds.top_left())), {})
                     .bytes
               : "";
}

/// The finest that the player allows and the terminal can show.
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
    : memory_limit_(engine.memory_limit), terminal_(pattern_and_path_tests()),
      surface_{.terminal = true,
               .unicode = terminal_.unicode(),
               .colours = terminal_.colours(),
               .width = 74,
               .list_width = docked_text_width,
               .thumbnail_width = 10},
      session_(engine, *this), autosaver_(Autosaver::usual_delay, [this] { terminal_.wake(); }),
      ending_notice_(engine, [this] { terminal_.wake(); }),
      preview_(engine, [this] { terminal_.wake(); }),
      ticker_(session_, [this] { terminal_.wake(); }), commands_([this] { terminal_.wake(); })
{
    session_.autosaver = &autosaver_;
}

std::optional<std::string> App::run(const Opening& opening)
{
    for (const std::string& commands : opening.commands) {
        for (const std::string& line : script_lines(commands)) {
            waiting_.emplace_back([line](Session& session) { session.run_as_script(line); });
        }
    }
    // A fault here is not reported on the screen, but ends the program.
    start_command([opening](Session& session) { set_up(session, opening); });
    while (!hung_up_ && (commands_.busy() || !session_.quitting)) {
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
    commands_.cancel();
    commands_.done(last_wait);
    auto warning = session_.autosave_now();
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
    return hung_up_ || stuck(commands_) || stuck(ticker_.worker());
}

void App::turn()
{
    const bool only_ticks = events_.empty() && !commands_.busy() && session_.game.running();
    if (commands_.done()) {
        finish_command();
    }
    handle_events();
    if (hung_up_ || (!commands_.busy() && session_.quitting)) {
        return;
    }
    Timeout timeout = commands_.busy() ? std::nullopt : tend_game();
    if (const auto warning = autosaver_.take_warning()) {
        session_.warn(*warning);
    }
    run_posted();

    const Worker& worker = commands_.busy() ? commands_ : ticker_.worker();
    const bool slow = worker.busy() && worker.elapsed() > slow_command;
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
    const Game& game = session_.game;
    const bool was_running = game.running();
    Timeout timeout;
    session_.perform([&](Session&) { timeout = ticker_.tend(); });
    if (was_running && !game.running() && game.ending()) {
        screen_.messages.clear();
        session_.tutor.attempt() ? submit(&Session::follow_exercise) : execute("end");
    }
    return timeout;
}

void App::lay_out()
{
    const auto attempt = session_.attempt();
    const DisplayStyle look = session_.look();
    const World world = session_.scene().game.world();
    session_.steer([&](ViewState& state) {
        const View before = state.view;
        screen_.lay_out(state, world.rule, attempt, terminal_.width(), terminal_.height(), look);
        if (!attempt && (state.view.rows != before.rows || state.view.columns != before.columns)) {
            state.centre_board(world.rule.grid);
        }
        state.use_dots(dots_for(state.settings.glyphs, terminal_, look, memory_limit_), world);
    });
}

void App::draw()
{
    lay_out();
    Scene scene = session_.scene();
    scene.state.settings.engine_shown |= session_.game.engine_options().name != automatic_engine;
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
    const Settings& settings = scene.state.settings;
    terminal_.set_mouse(settings.mouse);
    terminal_.set_bandwidth(bandwidth_of(settings));
    terminal_.force_unicode(settings.glyphs == Glyphs::blocks ||
                            settings.glyphs == Glyphs::braille ||
                            settings.glyphs == Glyphs::sextants);
    Surface shown_on = surface();
    shown_on.thrifty = terminal_.too_slow_for_colour();
    terminal_.show(screen_.draw(terminal_.width(), terminal_.height(), scene, terminal_.cap(),
                                {shown_on, settings}));
}

void App::execute(const std::string& line)
{
    if (is_instant(line) && !is_answer(session_.attempt(), line)) {
        lay_out();
        session_.execute_instant(line);
    } else {
        submit([line](Session& session) { session.execute(line); });
    }
}

void App::submit(GameAction action)
{
    if (commands_.busy()) {
        waiting_.push_back(std::move(action));
    } else {
        start_command([action = std::move(action)](Session& session) { session.perform(action); });
    }
}

void App::start_command(const GameAction& action)
{
    lay_out();
    ticker_.interrupt();
    typed_ahead_ = !events_.empty();
    commands_.start([this, action](const Budget& budget) {
        session_.budget = budget;
        action(session_);
    });
    if (commands_.done(unnoticed_wait)) {
        finish_command();
    }
}

void App::finish_command()
{
    commands_.finish();
    session_.budget = {};
    if (!std::exchange(opened_, true) && !autosaver_.others().empty()) {
        session_.note("Type resume to go on with your last game.");
    }
    run_posted();
}

void App::play(const std::optional<Count>& ticks)
{
    if (session_.game.world().is_extinct()) {
        session_.note(std::string(empty_board_advice));
    } else {
        session_.game.start(ticks, 0);
    }
}

Ending App::ending() const
{
    const World& world = session_.game.world();
    return session_.game.ending().value_or(Ending{
        world.is_extinct() ? Ending::Reason::extinct : Ending::Reason::player, world.generation});
}

void App::present(Reply reply)
{
    // What moves the view is done at once, since the line's next command may depend on it.
    std::visit(
        Overloaded{
            [&](const CellNews& news) {
                session_.steer([&](ViewState& state) { state.view.put_cursor(news.last_cell); });
            },
            [&](const BoardNews& news) {
                if (news.occasion == BoardNews::Occasion::asked_for) {
                    session_.execute_instant("fit");
                }
            },
            [&](const CellExplanation& why) {
                session_.steer([&](ViewState& state) { state.view.put_cursor(why.cell); });
                post([this] {
                    screen_.explanations.why = true;
                    screen_.welcome = false;
                });
            },
            [&](const CopiedPiece& copied) { offer_to_clipboard(rle_if_small(copied.piece)); },
            [&](const TextToPost& shown) {
                post([this, shown] { screen_.panel = make_post_panel(shown.text); });
                offer_to_clipboard(shown.text);
            },
            [&](SuspendRequest) { post([this] { terminal_.suspend(); }); },
            [&](const auto& shown) {
                post([this, shown] { screen_.show(shown, session_.look()); });
            },
        },
        reply);
}

void App::offer_to_clipboard(std::string rle)
{
    post([this, text = std::move(rle)] {
        // A terminal never says whether it took the text.
        const bool sent = !text.empty() && terminal_.offer_to_clipboard(text);
        const std::string other_way = is_guest() ? "rle" : "export";
        if (sent) {
            session_.note("Its RLE was offered to the terminal's clipboard; if that is off, use " +
                          other_way + '.');
        } else {
            session_.note(
                "It is too large for the terminal's clipboard; " +
                std::string(is_guest() ? "copy it in parts." : "use export to take it elsewhere."));
        }
    });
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
