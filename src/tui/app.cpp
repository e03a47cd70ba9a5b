#include "life/tui/app.hpp"

#include "life/console/club/attendance.hpp"
#include "life/console/contests/collection.hpp"
#include "life/console/homecoming.hpp"
#include "life/console/line/progress.hpp"
#include "life/console/parsing/script.hpp"
#include "life/console/ready_commands.hpp"
#include "life/system/environment.hpp"
#include "life/tui/input/bursts.hpp"

#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;
using Timeout = std::optional<std::chrono::milliseconds>;

constexpr auto progress_interval = 100ms;
constexpr auto picture_wait = 2ms;
constexpr auto last_wait = 400ms;

Timeout sooner(Timeout a, Timeout b) { return a && (!b || *a < *b) ? a : b; }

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

App::App(const EngineOptions& engine, std::shared_ptr<Club> club)
    : engine_(engine), terminal_(pattern_and_path_tests()),
      surface_{.terminal = true,
               .full_screen = true,
               .unicode = terminal_.unicode(),
               .colours = terminal_.colours(),
               .width = 74,
               .list_width = docked_text_width,
               .thumbnail_width = 10,
               .in_club = club != nullptr},
      player_(engine, *this, {state_folder(), Autosaving::usual_delay, wake_}, std::move(club),
              wake_),
      ending_notice_(engine, wake_), preview_(engine, wake_), ticker_(wake_), changes_(wake_)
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
    start(changes_, [this, opening](const Budget& budget) { open(opening, budget); });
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
    // After a dropped connection, `resume` should give just what was on the screen.
    if ((!changes_.busy() || changes_.done(last_wait)) && !hung_up_) {
        ticker_.interrupt();
        player_.perform(take_leave, {Budget{}.within(last_wait)});
    }
    // A search that is cancelled loses its finds, so it gets a moment to end.
    if (!collecting_.done(last_wait)) {
        collecting_.cancel();
    }
    player_.run({[](QueryContext& context) { collect_objects(context); }},
                {Budget{}.within(last_wait)});
    auto warning = player_.autosave_now();
    terminal_.release();
    return warning;
}

void App::open(const Opening& opening, const Budget& budget)
{
    set_up(player_, opening, budget);
    const bool has_plans = opening.pattern || opening.rule || !opening.commands.empty();
    player_.perform(
        [&](ChangeContext& context) {
            if (!has_plans) {
                post([this, offers = homecoming_page(context)] {
                    // A quick player may have begun to type already.
                    screen_.panel = last_key_ == 0 ? make_welcome_panel(offers) : nullptr;
                });
            } else if (!player_.other_autosaves().empty()) {
                context.note("Type resume to go on with your last game.");
            }
        },
        {budget});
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
    timeout = sooner(timeout, tend_collection());
    if (const auto warning = player_.take_autosave_warning()) {
        screen_.show(Message{Message::Tone::warning, *warning});
    }
    run_posted();

    const Worker& worker = working() ? foreground() : ticker_.worker();
    const bool slow = worker.busy() && worker.elapsed() > slow_command && !screen_.question;
    screen_.progress = slow ? progress_text(worker.progress(), worker.elapsed()) : "";
    screen_.best_so_far = best_so_far() != nullptr ? best_so_far()->text : "";
    if (only_ticks && terminal_.busy()) {
        timeout = sooner(timeout, picture_wait);
    } else {
        draw();
    }

    timeout = sooner(timeout,
                     worker.busy() || preview_.busy() ? Timeout(progress_interval) : std::nullopt);
    timeout = sooner(timeout, screen_.panel ? screen_.panel->next_change() : std::nullopt);
    timeout = sooner(timeout, screen_.duel.next_change());
    for (Event& event : terminal_.wait(timeout)) {
        events_.push_back(std::move(event));
    }
}

Timeout App::tend_game()
{
    if (surface_.in_club) {
        player_.perform([](ChangeContext& context) { keep_up_with_club(context, false); });
    }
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

/// Has a worker look for new objects in what has run, for a twentieth of the time at most.
Timeout App::tend_collection()
{
    const auto now = Budget::Clock::now();
    if (collecting_.done()) {
        next_collection_ =
            now + std::max<std::chrono::milliseconds>(20 * collecting_.elapsed(), 500ms);
        collecting_.finish();
    }
    // A large board waits for a pause, so that its search does not compete with its ticks.
    constexpr std::uint64_t most_running_cells = 20'000;
    const Game& game = player_.game();
    if (collecting_.busy() || !player_.collector().has_runs() ||
        (game.running() && game.world().population() > most_running_cells)) {
        return std::nullopt;
    }
    if (now < next_collection_) {
        return std::chrono::ceil<std::chrono::milliseconds>(next_collection_ - now);
    }
    collecting_.start([this](const Budget& budget) {
        player_.run({[](QueryContext& context) { collect_objects(context); }}, {budget});
    });
    return std::nullopt;
}

void App::lay_out()
{
    const Scene scene = player_.scene();
    run_view([&](ViewContext& context) {
        // A change on another thread may have gone to another tab meanwhile.
        if (context.game.history() != scene.game.history()) {
            return;
        }
        ViewState& state = context.state;
        const World& world = context.game.world();
        const DisplayStyle style = context.look();
        const View before = state.view;
        screen_.lay_out(state.view, scene, terminal_.width(), terminal_.height(), style);
        if (!scene.attempt && !scene.duel &&
            (state.view.rows != before.rows || state.view.columns != before.columns)) {
            state.centre_board(world.rule.grid);
        }
        state.use_dots(dots_for(scene.settings.glyphs, terminal_, style, engine_.memory_limit),
                       world);
    });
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
    screen_.board.ghost = best_so_far() != nullptr ? best_so_far()->cells : previewed.cells;
    screen_.explanations.preview = std::move(previewed.text);
    const Settings& settings = scene.settings;
    terminal_.set_mouse(settings.mouse);
    terminal_.set_bandwidth(settings.bandwidth);
    terminal_.force_unicode(settings.glyphs == Glyphs::blocks ||
                            settings.glyphs == Glyphs::braille ||
                            settings.glyphs == Glyphs::sextants);
    Surface shown_on = surface();
    shown_on.too_slow_for_colour = terminal_.too_slow_for_colour();
    terminal_.show(screen_.draw(terminal_.width(), terminal_.height(), scene, terminal_.cap(),
                                {shown_on, settings}));
}

} // namespace life
