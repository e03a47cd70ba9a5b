#pragma once

#include "life/tui/terminal/crash_guard.hpp"
#include "life/tui/terminal/input/input_decoder.hpp"
#include "life/tui/terminal/multiplexers/tmux_pane.hpp"
#include "life/tui/terminal/output/frame_slicer.hpp"
#include "life/tui/terminal/pacing/pacer.hpp"
#include "life/tui/terminal/pacing/quality_fallback.hpp"
#include "life/tui/terminal/tty.hpp"

#include <atomic>
#include <poll.h>
#include <tuple>

namespace life {

/// The traffic with the terminal, both ways: modes, paced frames and decoded input.
class TerminalLink {
public:
    /// Takes over the terminal.
    TerminalLink(const std::string& terminal_name, BurstTests burst_tests);
    ~TerminalLink();
    TerminalLink(const TerminalLink&) = delete;
    TerminalLink& operator=(const TerminalLink&) = delete;

    /// Takes over the terminal again, in whatever state a shell has left it.
    void enter();
    /// Gives it back, once the answers that would land at the shell's prompt are in.
    void leave();
    void note_resize();

    void show(Frame frame);
    /// Reads what has arrived and sends what may be sent.
    void exchange();
    /// Redraw is among them after a repaint, and when what can be drawn has changed.
    std::vector<Event> take_events();
    /// What to wait for, and until when, before the next exchange().
    pollfd watched() const;
    std::optional<Instant> deadline() const;

    void set_bandwidth(Bandwidth bandwidth);
    void set_mouse(bool enabled);
    void force_unicode(bool forced);
    /// Sends a sequence that terminfo does not list, if the terminal can take it.
    void send_if_ansi(std::string_view bytes);

    const CursesScreen& screen() const { return screen_; }
    const std::optional<TmuxPane>& tmux() const { return tmux_; }
    const Box& size() const { return size_; }
    /// Any thread may call this.
    std::optional<Rgb> background() const { return background_; }
    bool gone() const { return tty_.gone(); }
    bool too_slow_for_colour() const { return fallback_.too_slow_for_colour(); }
    bool sextants() const { return abilities_.sextants; }
    /// These two are as for Terminal.
    std::optional<Spot> raster_character_size(bool insisted) const;
    bool busy() const;
    std::optional<std::size_t> cap() const { return pacer_.cap(); }

private:
    void receive();
    /// Reads the size, and starts from a blank screen.
    void repaint();
    void read_reports();
    void renew_crash_guard();
    void send_slices();
    void probe_link();
    std::string if_ansi(std::string_view bytes) const;
    std::string restore_codes() const;

    Tty tty_;
    std::optional<TmuxPane> tmux_ = TmuxPane::of_terminal(tty_.descriptor());
    CursesScreen screen_;
    FrameSlicer slicer_{screen_};
    BurstTests burst_tests_;
    InputDecoder decoder_{burst_tests_};
    Pacer pacer_;
    QualityFallback fallback_;
    /// Present while the terminal is ours.
    std::optional<CrashGuard> crash_guard_;
    Box size_;
    bool asks_background_;
    /// The Linux console and GNU screen would show a picture's bytes as text.
    bool prints_control_strings_;
    bool asks_abilities_;
    Abilities abilities_;
    /// As the device gives it.
    Spot character_size_;
    Instant last_shown_;
    std::atomic<std::optional<Rgb>> background_;
    bool mouse_ = true;
    bool needs_redraw_ = false;
    /// The limits of the link as take_events() last saw them. A change in any calls for a Redraw.
    std::tuple<bool, bool, std::optional<std::size_t>> last_limits_;
};

} // namespace life
