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

/// All traffic with the terminal: it sets the modes, sends frames at the Pacer's pace, and decodes
/// input. Terminal adds signals and waiting, and documents the functions that it passes on.
class TerminalLink {
public:
    /// Takes over the terminal.
    TerminalLink(const std::string& terminal_name, BurstTests burst_tests);
    ~TerminalLink();
    TerminalLink(const TerminalLink&) = delete;
    TerminalLink& operator=(const TerminalLink&) = delete;

    /// Takes over the terminal again, in whatever state a shell has left it.
    void enter();
    /// Gives the terminal back. It first waits for answers that are still due, or they would appear
    /// at the shell's prompt.
    void leave();
    void note_resize();

    void show(Frame frame);
    /// Reads what has arrived and sends what may be sent.
    void exchange();
    /// A Redraw comes first if the screen was cleared, or if what can be drawn has changed.
    std::vector<Event> take_events();
    /// What to wait for, and until when, before the next exchange().
    pollfd watched() const;
    std::optional<Instant> deadline() const;

    void set_bandwidth(Bandwidth bandwidth);
    void set_mouse(bool enabled);
    void force_unicode(bool forced);
    /// Sends a sequence that terminfo does not list, and a mark, if the terminal speaks ANSI.
    void send_if_ansi(std::string_view bytes);

    const CursesScreen& screen() const { return screen_; }
    const std::optional<TmuxPane>& tmux() const { return tmux_; }
    const Box& size() const { return size_; }
    /// Any thread may call this.
    std::optional<Rgb> background() const { return background_; }
    bool gone() const { return tty_.gone(); }
    bool too_slow_for_colour() const { return fallback_.too_slow_for_colour(); }
    bool sextants() const { return abilities_.sextants; }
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
    /// The bytes that undo every mode that enter() and drawing may have set.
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
    /// In pixels, from TIOCGWINSZ. The terminal's own answer in `abilities_` is preferred.
    Spot character_size_;
    Instant last_shown_;
    std::atomic<std::optional<Rgb>> background_;
    bool mouse_ = true;
    bool needs_redraw_ = false;
    /// The limits of the link as take_events() last saw them. A change in any calls for a Redraw.
    std::tuple<bool, bool, std::optional<std::size_t>> last_limits_;
};

} // namespace life
