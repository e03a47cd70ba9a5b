#include "life/tui/terminal/terminal.hpp"

#include "life/system/environment.hpp"
#include "life/system/processes.hpp"
#include "life/tui/terminal/background.hpp"
#include "life/tui/terminal/graphics/kitty.hpp"
#include "life/tui/terminal/multiplexers/clipboard.hpp"

#include <algorithm>
#include <array>
#include <sys/eventfd.h>
#include <utility>

namespace life {
namespace {

constexpr std::string_view paste_mode_on = "\033[?2004h";
constexpr std::string_view paste_mode_off = "\033[?2004l";
constexpr std::string_view mouse_mode_on = "\033[?1002h\033[?1006h";
constexpr std::string_view mouse_mode_off = "\033[?1006l\033[?1002l";

/// How often to ask the pacer again while it holds a frame back.
constexpr std::chrono::milliseconds held_frame_retry{10};

std::string usable_terminal_name()
{
    if (!terminal_has_screen()) {
        throw Error("this terminal cannot show the full screen: set TERM, or use --plain");
    }
    return std::string(environment_variable("TERM"));
}

bool in_multiplexer_over_ssh(const std::optional<TmuxPane>& tmux)
{
    const auto is_set = [](const char* name) { return !environment_variable(name).empty(); };
    return (tmux && tmux->attached_over_ssh()) ||
           ((is_set("TMUX") || is_set("STY")) &&
            std::ranges::any_of(std::array{"SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"}, is_set));
}

/// The time until the deadline as poll takes it: in whole milliseconds, or -1 for no limit.
int poll_timeout(Instant deadline)
{
    if (deadline == Instant::max()) {
        return -1;
    }
    const Lapse left = deadline - Instant::clock::now();
    return static_cast<int>(std::clamp<std::int64_t>(
        std::chrono::ceil<std::chrono::milliseconds>(left).count(), 0, INT32_MAX));
}

} // namespace

bool terminal_has_screen()
{
    const std::string_view name = environment_variable("TERM");
    return !name.empty() && name != "dumb";
}

Terminal::Terminal(BurstTests burst_tests)
    : name_(usable_terminal_name()),
      wake_event_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC), "cannot create an event"),
      burst_tests_(burst_tests), pacer_(in_multiplexer_over_ssh(tmux_)),
      prints_control_strings_(name_.starts_with("linux") || seems_inside_screen())
{
    enter();
    take_events(); // The first frame needs no Redraw.
}

void Terminal::enter()
{
    crash_guard_.reset();
    tty_.make_raw();
    renew_crash_guard();
    tty_.send(screen_.entering_bytes() + if_ansi(paste_mode_on) +
              if_ansi(mouse_ ? mouse_mode_on : ""));
    slicer_.note_cursor_hidden();
    pacer_.reset();
    if (tmux_) {
        tmux_->allow_passthrough();
        probe_link();
    }
    if (may_ask_background(name_, colours())) {
        // send_if_ansi() adds a mark, so release() will wait for these answers too.
        send_if_ansi(std::string(background_request) +
                     std::string(Abilities::may_ask(name_) ? Abilities::questions : ""));
    }
    repaint();
}

void Terminal::renew_crash_guard()
{
    // A crash may cut a picture short, and the terminal would go on waiting for its end.
    const std::string string_end = abilities_.has_pictures() ? "\033\\" : "";
    crash_guard_.emplace(tty_.descriptor(), tty_.shell_settings(), string_end + restore_codes());
}

void Terminal::release()
{
    if (!crash_guard_) {
        return;
    }
    tty_.send(restore_codes());
    const Instant limit = Instant::clock::now() + slowest_answer;
    while (!tty_.gone() && Instant::clock::now() < limit &&
           (tty_.has_unsent() ||
            (screen_.speaks_ansi() && pacer_.expects_answers(Instant::clock::now())))) {
        pollfd device = tty_.to_poll();
        poll(&device, 1, 10);
        receive();
        tty_.send();
    }
    decoder_ = InputDecoder(burst_tests_);
    tty_.restore();
    crash_guard_.reset();
    if (tmux_) {
        tmux_->restore_options();
    }
}

std::string Terminal::restore_codes() const
{
    return if_ansi(abilities_.kitty ? kitty_delete_all : "") + if_ansi(mouse_mode_off) +
           if_ansi(paste_mode_off) + screen_.leaving_bytes();
}

void Terminal::set_mouse(bool enabled)
{
    if (std::exchange(mouse_, enabled) != enabled) {
        send_if_ansi(enabled ? mouse_mode_on : mouse_mode_off);
    }
}

std::vector<Event> Terminal::wait(std::optional<std::chrono::milliseconds> timeout)
{
    const Instant deadline = timeout ? Instant::clock::now() + *timeout : Instant::max();
    // The first round does not sleep, since show() may have read events already.
    for (Instant until; true; until = deadline) {
        const bool woken = sleep_until(until);
        exchange();
        std::vector<Event> events = take_events();
        if (ending()) {
            signals_.keep_blocked();
            events.emplace_back(Hangup{});
        }
        if (woken || !events.empty() || Instant::clock::now() >= deadline) {
            return events;
        }
    }
}

void Terminal::wake() { eventfd_write(wake_event_.get(), 1); }

bool Terminal::sleep_until(Instant deadline)
{
    deadline = std::min(deadline, decoder_.deadline().value_or(deadline));
    if (slicer_.has_changes() && !tty_.has_unsent()) {
        deadline = std::min(deadline, Instant::clock::now() + held_frame_retry);
    }
    std::array watched{tty_.to_poll(), pollfd{signals_.descriptor(), POLLIN, 0},
                       pollfd{wake_event_.get(), POLLIN, 0}};
    poll(watched.data(), watched.size(), poll_timeout(deadline));
    if (watched[1].revents != 0) {
        obey_signals();
    }
    eventfd_t wakes = 0;
    return watched[2].revents != 0 && eventfd_read(wake_event_.get(), &wakes) == 0;
}

void Terminal::obey_signals()
{
    const std::bitset<NSIG> arrived = signals_.take();
    if (ending()) {
        return;
    }
    if (arrived[SIGTSTP]) {
        // Unlike suspend(), stop even without a shell: whoever sent SIGTSTP can send SIGCONT.
        release_during(stop_this_process);
    } else if (arrived[SIGCONT]) {
        enter();
    } else if (arrived[SIGWINCH]) {
        if (abilities_.character) {
            send_if_ansi(Abilities::size_question); // The font may have changed.
        }
        repaint();
    }
}

void Terminal::release_during(void (*stop)())
{
    release();
    stop();
    signals_.take();
    // A stopped job that is killed is continued in the background. Taking the terminal there would
    // stop it again.
    if (!ending()) {
        enter();
    }
}

} // namespace life
