#include "life/tui/terminal/terminal.hpp"

#include "life/system/environment.hpp"
#include "life/system/processes.hpp"
#include "life/tui/terminal/multiplexers/clipboard.hpp"
#include "life/tui/terminal/signal_watch.hpp"
#include "life/tui/terminal/terminal_link.hpp"

#include <algorithm>
#include <array>
#include <sys/eventfd.h>

namespace life {
namespace {

/// The time until the deadline as poll takes it: in whole milliseconds, or -1 for no limit.
int poll_timeout(Instant deadline)
{
    if (deadline == Instant::max()) {
        return -1;
    }
    const Lapse left = deadline - std::chrono::steady_clock::now();
    return static_cast<int>(std::clamp<std::int64_t>(
        std::chrono::ceil<std::chrono::milliseconds>(left).count(), 0, INT32_MAX));
}

} // namespace

class Terminal::Parts {
public:
    explicit Parts(BurstTests tests) : link(std::string(environment_variable("TERM")), tests) {}

    /// Returns whether wake() was called.
    bool sleep_until(Instant deadline);
    void obey_signals();
    void return_from_stop();
    bool ending() const { return signals.asked_to_end() || link.gone(); }

    // `signals` comes first, so that they are blocked for as long as `link` has the terminal.
    SignalWatch signals;
    Descriptor wake_event{eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC), "cannot create an event"};
    TerminalLink link;
};

bool Terminal::Parts::sleep_until(Instant deadline)
{
    std::array watched{link.watched(), pollfd{signals.descriptor(), POLLIN, 0},
                       pollfd{wake_event.get(), POLLIN, 0}};
    poll(watched.data(), watched.size(),
         poll_timeout(std::min(deadline, link.deadline().value_or(deadline))));
    if (watched[1].revents != 0) {
        obey_signals();
    }
    link.exchange();
    eventfd_t wakes = 0;
    return watched[2].revents != 0 && eventfd_read(wake_event.get(), &wakes) == 0;
}

void Terminal::Parts::obey_signals()
{
    const SignalWatch::Arrived arrived = signals.take();
    if (ending()) {
        return;
    }
    if (arrived.asked_to_stop) {
        link.leave();
        // Unlike suspend(), stop even without a shell: whoever sent SIGTSTP can send SIGCONT.
        stop_this_process();
        return_from_stop();
    } else if (arrived.continued) {
        link.enter();
    } else if (arrived.resized) {
        link.note_resize();
    }
}

void Terminal::Parts::return_from_stop()
{
    signals.take();
    // A stopped job that is killed is continued in the background. Taking the terminal there would
    // stop it again.
    if (!ending()) {
        link.enter();
    }
}

bool terminal_has_screen()
{
    const std::string_view name = environment_variable("TERM");
    return !name.empty() && name != "dumb";
}

Terminal::Terminal(BurstTests burst_tests)
{
    if (!terminal_has_screen()) {
        throw Error("this terminal cannot show the full screen: set TERM, or use --plain");
    }
    parts_ = std::make_unique<Parts>(burst_tests);
}

Terminal::~Terminal() = default;

int Terminal::width() const { return parts_->link.size().width; }

int Terminal::height() const { return parts_->link.size().height; }

int Terminal::colours() const { return parts_->link.screen().colours(); }

bool Terminal::unicode() const { return parts_->link.screen().unicode(); }

std::optional<Rgb> Terminal::background() const { return parts_->link.background(); }

bool Terminal::too_slow_for_colour() const { return parts_->link.too_slow_for_colour(); }

bool Terminal::sextants() const { return parts_->link.sextants(); }

std::optional<Spot> Terminal::raster_character_size(bool insisted) const
{
    return parts_->link.raster_character_size(insisted);
}

bool Terminal::busy() const { return parts_->link.busy(); }

std::optional<std::size_t> Terminal::cap() const { return parts_->link.cap(); }

void Terminal::show(Frame frame) { parts_->link.show(std::move(frame)); }

std::vector<Event> Terminal::wait(std::optional<std::chrono::milliseconds> timeout)
{
    const Instant deadline = timeout ? std::chrono::steady_clock::now() + *timeout : Instant::max();
    // The first round does not sleep, since show() may have read events already.
    for (Instant until; true; until = deadline) {
        const bool woken = parts_->sleep_until(until);
        std::vector<Event> events = parts_->link.take_events();
        if (parts_->ending()) {
            parts_->signals.keep_blocked();
            events.emplace_back(Hangup{});
        }
        if (woken || !events.empty() || std::chrono::steady_clock::now() >= deadline) {
            return events;
        }
    }
}

void Terminal::wake() { eventfd_write(parts_->wake_event.get(), 1); }

void Terminal::set_bandwidth(Bandwidth bandwidth) { parts_->link.set_bandwidth(bandwidth); }

void Terminal::force_unicode(bool forced) { parts_->link.force_unicode(forced); }

void Terminal::set_mouse(bool enabled) { parts_->link.set_mouse(enabled); }

bool Terminal::offer_to_clipboard(std::string_view text)
{
    const auto sequence = clipboard_sequence(text, parts_->link.tmux());
    if (sequence) {
        parts_->link.send_if_ansi(*sequence);
    }
    return sequence.has_value();
}

void Terminal::release() { parts_->link.leave(); }

void Terminal::suspend()
{
    parts_->link.leave();
    SignalWatch::stop_job();
    parts_->return_from_stop();
}

} // namespace life
