#include "life/console/dropped_path.hpp"
#include "life/console/several_patterns.hpp"
#include "life/core/text.hpp"
#include "life/tui/app.hpp"
#include "life/tui/input/keymap.hpp"
#include "life/tui/input/pasting.hpp"

#include <utility>

namespace life {
namespace {

/// A key that has no action types itself.
bool begins_a_line(Key pressed, const Scene& scene)
{
    return (is_printable(pressed) && command_for(pressed, scene).empty()) ||
           pressed == control('P') || pressed == control('N');
}

} // namespace

void App::handle_events()
{
    cancel_command_if_asked();
    while (!hung_up_ && (commands_.busy() || !session_.quitting)) {
        if (!commands_.busy() && !waiting_.empty()) {
            GameAction next = std::move(waiting_.front());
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
}

/// These events do not wait their turn behind others.
void App::cancel_command_if_asked()
{
    if (!commands_.busy()) {
        return;
    }
    const auto waits = [&](const Event& event) { return std::ranges::count(events_, event) != 0; };
    const bool slow = commands_.elapsed() > slow_command;
    hung_up_ = hung_up_ || waits(Hangup{});
    if (hung_up_ || ((slow || !typed_ahead_) &&
                     (waits(KeyPress{key::escape}) || waits(KeyPress{control('C')})))) {
        commands_.cancel();
        events_.clear();
        if (commands_.done(std::chrono::milliseconds(25))) {
            finish_command();
        }
    } else if (slow && waits(KeyPress{control('Q')})) {
        commands_.cancel();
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

/// While a command has the game, the player can still type, and use instant commands.
bool App::can_handle_now(const Event& event) const
{
    if (!commands_.busy() || std::holds_alternative<Redraw>(event)) {
        return true;
    }
    const auto* pressed = std::get_if<KeyPress>(&event);
    if (pressed == nullptr || screen_.question ||
        (typed_ahead_ && commands_.elapsed() <= slow_command)) {
        return false;
    }
    const Key key = pressed->key;
    if (key == key::escape || key == control('C') || key == control('Q')) {
        return false;
    }
    if (!screen_.editor.empty()) {
        return key != key::enter || is_instant(screen_.editor.text());
    }
    if (screen_.panel) {
        return waiting_.empty();
    }
    // No command begins with y, so that is the answer to a question that is yet to show.
    if (begins_a_line(key, session_.scene())) {
        return key != U'y';
    }
    return is_instant(std::string(command_for(key, session_.scene())));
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
               (!session_.view_state().selected() || !screen_.editor.empty())) {
        interrupted_once_ = true;
        if (second_interrupt) {
            execute("quit");
        } else {
            back_out();
            session_.note("Press ^C again to quit.");
        }
    } else if (!press_in_line(without_control(pressed)) &&
               !press_in_panel(without_control(pressed))) {
        press_on_board(pressed);
    }
}

void App::press_on_board(Key pressed)
{
    const bool after_bracket = std::exchange(last_key_, pressed) == U'[';
    if (begins_a_line(pressed, session_.scene())) {
        line_follows_bracket_ = after_bracket;
        screen_.editor.press(pressed);
        if (screen_.panel && !screen_.panel->choice_for_line(screen_.editor.text())) {
            screen_.panel.reset();
        }
        return;
    }
    const std::string_view command = command_for(pressed, session_.scene());
    // A panel stays while the player zooms around what it points at.
    if (screen_.panel && !command.empty() && !command.starts_with("zoom")) {
        screen_.panel.reset();
        if (command == last_page_ && (command == "help" || command == "menu")) {
            return;
        }
    }
    last_page_ = command;
    if (command != "why" || !std::exchange(screen_.explanations.why, false)) {
        request(command);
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
    const Scene scene = session_.scene();
    if (!screen_.editor.empty()) {
        screen_.editor.set("");
    } else if (screen_.panel) {
        screen_.panel.reset();
    } else if (scene.state.floating || scene.state.selected()) {
        execute("select none");
    } else if (screen_.explanations.why) {
        screen_.explanations.why = false;
    } else if (scene.game.running()) {
        execute("stop");
    } else if (scene.attempt && !screen_.graph) {
        const GameAction leave = [](Session& session) { session.tutor.leave(); };
        const std::string kind(exercise_word(scene.attempt->exercise->kind));
        scene.attempt->finished() ? submit(leave)
                                  : present(Question{"Leave the " + kind + "?", leave});
    } else {
        screen_.graph = screen_.welcome = false;
    }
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
    } else if (const std::string others = editor.complete(); !others.empty()) {
        session_.note(others);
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
        execute("zoom in");
    }
    execute(line);
}

bool App::press_in_panel(Key pressed)
{
    if (!screen_.panel) {
        return false;
    }
    const Panel::Response response = screen_.panel->press(pressed, session_.scene());
    respond(response);
    return response.handled;
}

void App::respond(const Panel::Response& response)
{
    if (response.close) {
        screen_.panel.reset();
    }
    response.action ? submit(response.action) : request(response.command);
}

void App::request(std::string_view command)
{
    const bool opens_picker = command == "load " || command == "save ";
    if (command.ends_with(' ') && !opens_picker) {
        screen_.editor.set(command);
    } else if (!command.empty()) {
        execute(std::string(command));
    }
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
        } else if (mouse.action == Mouse::Action::press) {
            respond(screen_.panel->click(mouse.spot, session_.scene()));
        }
        return;
    }
    if (const std::string pen = screen_.pen_row.command_at(mouse.spot);
        !pen.empty() && mouse.action == Mouse::Action::press) {
        execute(pen);
    }
    const Pointer::Request wanted = session_.steer(
        [&](ViewState& state) { return pointer_.follow(mouse, session_.game.world(), state); });
    if (!wanted.same_stroke) {
        request(wanted.commands);
        return;
    }
    submit([line = wanted.commands](Session& session) {
        const std::uint64_t edit = session.game.moment().era->edit;
        session.execute(line);
        if (session.game.moment().era->edit != edit) {
            session.game.merge_latest_changes();
        }
    });
}

void App::paste(const Paste& paste)
{
    screen_.messages.clear();
    screen_.question.reset();
    screen_.panel.reset();
    submit([this, paste, mid_line = !screen_.editor.empty()](Session& session) {
        const auto pasted = classify_paste(paste, mid_line);
        if (const auto* pattern = std::get_if<PastedPattern>(&pasted)) {
            place_pasted(session, pattern->text);
        } else if (const auto* dropped = std::get_if<PastedPath>(&pasted)) {
            present(offer_to_open(dropped->path));
        } else {
            post([this, typed = std::get<PastedText>(pasted).line] {
                screen_.editor.insert(typed);
            });
        }
    });
}

} // namespace life
