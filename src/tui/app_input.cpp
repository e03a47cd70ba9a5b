#include "life/console/dropped_path.hpp"
#include "life/console/keys/keymap.hpp"
#include "life/console/learning/own_board.hpp"
#include "life/console/ready_commands.hpp"
#include "life/console/several_patterns.hpp"
#include "life/core/text.hpp"
#include "life/tui/app.hpp"
#include "life/tui/input/pasting.hpp"

#include <utility>

namespace life {
namespace {

/// A key that gives no command types itself.
bool begins_a_line(Key pressed, const Scene& scene)
{
    return (is_printable(pressed) || pressed == control('P') || pressed == control('N')) &&
           command_for(pressed, scene).empty();
}

} // namespace

void App::handle_events()
{
    cancel_command_if_asked();
    while (!leaving()) {
        if (!waiting_.empty() && can_start(waiting_.front())) {
            Command next = std::move(waiting_.front());
            waiting_.pop_front();
            submit(std::move(next));
        } else if (!events_.empty() && can_handle_now(events_.front())) {
            const Event event = std::move(events_.front());
            events_.pop_front();
            handle(event);
            run_posted();
        } else {
            break;
        }
    }
    awaits_query_ =
        awaits_query_ || (!queries_.empty() && queries_.back().elapsed() <= slow_command &&
                          !(events_.empty() && waiting_.empty()));
}

/// Esc, ^C, ^Q and a hangup do not wait their turn behind other events.
void App::cancel_command_if_asked()
{
    // Esc answers a question that is open.
    if (!working() || (screen_.question && board_is_free())) {
        return;
    }
    Worker& worker = foreground();
    const auto waits = [&](const Event& event) { return std::ranges::count(events_, event) != 0; };
    const bool slow = worker.elapsed() > slow_command;
    hung_up_ = hung_up_ || waits(Hangup{});
    if (hung_up_ || ((slow || !typed_ahead_) &&
                     (waits(KeyPress{key::escape}) || waits(KeyPress{control('C')})))) {
        worker.cancel();
        events_.clear();
        if (worker.done(unnoticed_wait)) {
            finish(worker);
        }
    } else if (slow && waits(KeyPress{control('Q')})) {
        worker.cancel();
    }
}

void App::handle(const Event& event)
{
    if (const auto* pressed = std::get_if<KeyPress>(&event)) {
        press(pressed->key);
    } else if (const auto* mouse = std::get_if<Mouse>(&event)) {
        point(*mouse);
    } else if (const auto* pasted = std::get_if<Paste>(&event)) {
        paste(*pasted);
    }
    hung_up_ = hung_up_ || std::holds_alternative<Hangup>(event);
}

/// While a command is at work, the player can still type, and give what can start at once.
bool App::can_handle_now(const Event& event) const
{
    if (!working() || std::holds_alternative<Redraw>(event)) {
        return true;
    }
    const auto* pressed = std::get_if<KeyPress>(&event);
    if (pressed == nullptr || screen_.question) {
        return board_is_free();
    }
    const Key key = pressed->key;
    if (key == key::escape || key == control('C') || key == control('Q') ||
        (typed_ahead_ && foreground().elapsed() <= slow_command)) {
        return false;
    }
    if (!screen_.editor.empty()) {
        return key != key::enter || can_start(read(screen_.editor.text()));
    }
    if (screen_.panel) {
        return waiting_.empty();
    }
    // No command begins with y, so that is the answer to a question that is yet to show.
    const Scene scene = player_.scene();
    return begins_a_line(key, scene) ? key != U'y' : can_start(command_for(key, scene));
}

void App::press(Key pressed)
{
    screen_.messages.clear();
    const bool second_interrupt = std::exchange(interrupted_once_, false);
    if (screen_.question) {
        answer(pressed);
    } else if (pressed == key::escape) {
        back_out();
    } else if (pressed == control('C') &&
               (!player_.scene().state.selected() || !screen_.editor.empty())) {
        interrupted_once_ = true;
        if (second_interrupt) {
            submit({quit_program});
        } else {
            back_out();
            note("Press ^C again to quit.");
        }
    } else if (!press_in_line(without_control(pressed)) &&
               !press_in_panel(without_control(pressed))) {
        press_on_board(pressed);
    }
}

void App::press_on_board(Key pressed)
{
    const bool after_bracket = std::exchange(last_key_, pressed) == U'[';
    if (begins_a_line(pressed, player_.scene())) {
        line_follows_bracket_ = after_bracket;
        screen_.editor.press(pressed);
        if (screen_.panel && !screen_.panel->choice_for_line(screen_.editor.text())) {
            screen_.panel.reset();
        }
        return;
    }
    Command command = command_for(pressed, player_.scene());
    const bool again = std::exchange(last_command_, command.text) == command.text;
    if (screen_.panel && !command.empty() && command.panel != PanelEffect::keeps) {
        screen_.panel.reset();
        if (again && command.panel == PanelEffect::toggles) {
            return;
        }
    }
    if (command.panel != PanelEffect::toggles_why ||
        !std::exchange(screen_.explanations.why, false)) {
        submit(std::move(command));
    }
}

void App::answer(Key pressed)
{
    const Question question = *std::exchange(screen_.question, std::nullopt);
    if (pressed == U'y' || pressed == U'Y') {
        submit(question.on_yes);
    } else if (pressed >= U'a' && pressed <= U'z' && pressed != U'n') {
        // The player has missed the question, and begun a command.
        press(pressed);
    }
}

/// Backs out of one thing, the innermost.
void App::back_out()
{
    const Scene scene = player_.scene();
    if (!screen_.editor.empty()) {
        screen_.editor.set("");
    } else if (screen_.panel) {
        screen_.panel.reset();
    } else if (scene.state.floating || scene.state.selected()) {
        submit({select_nothing});
    } else if (screen_.explanations.why) {
        screen_.explanations.why = false;
    } else if (scene.company && !scene.company->watched.empty()) {
        submit(watch_command(""));
    } else if (scene.game.running() && !scene.company &&
               !(scene.attempt && scene.attempt->finished())) {
        submit({stop_game});
    } else if ((scene.attempt || scene.duel) && !screen_.graph) {
        leave_contest(scene);
    } else {
        screen_.graph = screen_.prompts_for_cells = false;
    }
}

/// It asks only if flips would be lost. A lesson keeps its step, and a challenge its best try.
void App::leave_contest(const Scene& scene)
{
    const auto& attempt = scene.attempt;
    const bool loses_flips = attempt ? !attempt->changes.is_zero() &&
                                           attempt->stage != Attempt::Stage::done &&
                                           !attempt->is_challenge()
                                     : scene.duel->under_way() && !scene.duel->in_club;
    const std::string kind(attempt ? attempt->exercise->word() : "duel");
    loses_flips ? show(Question{"Leave the " + kind + "?", {return_to_own_board}})
                : submit({return_to_own_board});
}

bool App::press_in_line(Key pressed)
{
    LineEditor& editor = screen_.editor;
    if (editor.empty()) {
        return false;
    }
    const bool choosing = screen_.panel && screen_.panel->choice_for_line(editor.text());
    if (pressed == key::enter) {
        enter_line();
    } else if (pressed != key::tab) {
        const bool handled = editor.press(pressed);
        if (choosing && !editor.empty() && !screen_.panel->choice_for_line(editor.text())) {
            screen_.panel.reset();
        }
        return handled;
    } else if (const std::string others = editor.complete(surface_.in_club); !others.empty()) {
        note(others);
    }
    return true;
}

void App::enter_line()
{
    const std::string line = screen_.editor.submit();
    if (const auto chosen = screen_.panel ? screen_.panel->choice_for_line(line) : std::nullopt) {
        respond(*chosen);
        return;
    }
    // The [ of a cell such as [1,0,0] was taken for the key that zooms out.
    if (std::exchange(line_follows_bracket_, false) && line.find(']') < line.find('[')) {
        submit(zoom_command(true));
    }
    submit(read(line));
}

bool App::press_in_panel(Key pressed)
{
    if (!screen_.panel) {
        return false;
    }
    const Panel::Response response = screen_.panel->press(pressed, player_.scene());
    respond(response);
    return response.handled;
}

void App::respond(const Panel::Response& response)
{
    if (response.close) {
        screen_.panel.reset();
    }
    submit(response.command);
}

void App::point(const Mouse& mouse)
{
    const bool wheel =
        mouse.action == Mouse::Action::wheel_up || mouse.action == Mouse::Action::wheel_down;
    if (screen_.question) {
        return;
    }
    if (mouse.action == Mouse::Action::press || wheel) {
        screen_.messages.clear();
    }
    if (screen_.panel) {
        if (wheel) {
            press_in_panel(mouse.action == Mouse::Action::wheel_up ? key::up : key::down);
        }
        if (wheel || mouse.action != Mouse::Action::press) {
            return;
        }
        const Panel::Response response = screen_.panel->click(mouse.spot, player_.scene());
        respond(response);
        if (response.handled) {
            return;
        }
    }
    Command wanted;
    submit({[&](ViewContext& context) {
        wanted = pointer_.follow(mouse, context.game.world(), context.state);
    }});
    if (mouse.action == Mouse::Action::press && wanted.empty()) {
        wanted = screen_.choice_rows.command_at(mouse.spot);
    }
    submit(std::move(wanted));
}

void App::paste(const Paste& paste)
{
    screen_.messages.clear();
    screen_.question.reset();
    screen_.panel.reset();
    submit({[this, paste, mid_line = !screen_.editor.empty()](ChangeContext& context) {
        const auto pasted = classify_paste(paste, mid_line);
        if (const auto* pattern = std::get_if<PastedPattern>(&pasted)) {
            place_pasted(context, pattern->text);
        } else if (const auto* dropped = std::get_if<PastedPath>(&pasted)) {
            context.present(offer_to_open(dropped->path));
        } else {
            post([this, typed = std::get<PastedText>(pasted).line] {
                screen_.editor.insert(typed);
            });
        }
    }});
}

} // namespace life
