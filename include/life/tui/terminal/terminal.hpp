#pragma once

#include "life/tui/terminal/crash_guard.hpp"
#include "life/tui/terminal/input/input_decoder.hpp"
#include "life/tui/terminal/multiplexers/tmux_pane.hpp"
#include "life/tui/terminal/output/frame_slicer.hpp"
#include "life/tui/terminal/pacing/pacer.hpp"
#include "life/tui/terminal/pacing/quality_fallback.hpp"
#include "life/tui/terminal/signal_watch.hpp"
#include "life/tui/terminal/tty.hpp"

#include <atomic>
#include <tuple>

namespace life {

/// Whether TERM names a terminal that can show the full screen: not unset, and not "dumb".
bool terminal_has_screen();

/// The player's terminal: events in, frames out, at the pace that the link allows.
///
/// Create it before any thread, since it blocks the signals that it reads. Keys come from the
/// terminal that standard output is on, whatever standard input is. Every exit restores it.
/// When its size, or what it can show, changes, wait() returns a Redraw.
class Terminal {
public:
    /// Throws Error if there is no usable terminal.
    explicit Terminal(BurstTests burst_tests);
    ~Terminal() { release(); }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// At least 1. A terminal that reports no size is taken for 80x24.
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    /// 256, 8 or 0. It is 0 under NO_COLOR. A frame may use any colour, and the nearest is shown.
    int colours() const { return screen_.colours(); }
    /// Whether the terminal takes UTF-8. If not, each non-ASCII character shows as an ASCII one
    /// that resembles it.
    bool unicode() const { return screen_.unicode(); }
    /// The background colour, once the terminal has reported it. Any thread may call this.
    std::optional<Rgb> background() const { return background_; }
    /// Whether the board should be drawn in one colour, because the link is too slow for more.
    bool too_slow_for_colour() const { return fallback_.too_slow_for_colour(); }
    /// Whether the terminal is known to draw sextants, the blocks of 2x3 dots.
    bool sextants() const { return abilities_.sextants; }
    /// A character's size in pixels, or nothing if frames may not have a Raster now. Unless
    /// `insisted`, the terminal must have reported sixel or kitty's graphics, and the link must be
    /// fast enough.
    std::optional<Spot> raster_character_size(bool insisted) const;
    /// Whether a Raster is still on its way. If so, put off any frame that is not urgent.
    bool busy() const;
    /// The fixed limit in bytes a second, if there is one that the player should be told of.
    std::optional<std::size_t> cap() const { return pacer_.cap(); }

    /// Makes this the frame to show. It replaces whatever part of an earlier one is still unsent.
    /// It must be of width() by height(). Never blocks; the rest goes out during wait().
    void show(Frame frame);

    /// Returns when there are events, when the timeout passes, or after wake(). Without a timeout
    /// and with nothing left to send, it uses no CPU. After a Hangup, every call returns another.
    std::vector<Event> wait(std::optional<std::chrono::milliseconds> timeout);
    /// Ends the current or the next wait(). Any thread may call this.
    void wake();

    void set_bandwidth(Bandwidth bandwidth);
    /// Sends UTF-8 whatever the locale says, for a player who has chosen glyphs that need it.
    void force_unicode(bool forced);
    void set_mouse(bool enabled);
    /// Offers text to the player's clipboard. Returns false if it is too long to send.
    bool offer_to_clipboard(std::string_view text);
    /// Gives the terminal back to the shell until the program is continued.
    void suspend() { release_during(SignalWatch::stop_job); }
    /// Gives the terminal back. It first waits for answers that are still due, or they would appear
    /// at the shell's prompt.
    void release();

private:
    // Modes, signals and waiting, in terminal.cpp.
    /// Takes over the terminal, in whatever state a shell has left it.
    void enter();
    void release_during(void (*stop)());
    void renew_crash_guard();
    /// The bytes that undo every mode that enter() and drawing may have set.
    std::string restore_codes() const;
    /// Sleeps until there is something to do, and obeys signals. Returns whether wake() was called.
    bool sleep_until(Instant deadline);
    void obey_signals();
    bool ending() const { return signals_.asked_to_end() || tty_.gone(); }

    // Frames out and input in, in terminal_traffic.cpp.
    /// Reads what has arrived and sends what may be sent.
    void exchange();
    void receive();
    void read_reports();
    std::vector<Event> take_events();
    /// Reads the size, and starts from a blank screen.
    void repaint();
    void send_slices();
    void probe_link();
    std::string if_ansi(std::string_view bytes) const;
    /// Sends a sequence that terminfo does not list, and a mark, if the terminal speaks ANSI.
    void send_if_ansi(std::string_view bytes);

    /// The value of TERM.
    std::string name_;
    /// Before `tty_` and `screen_`, so that signals are blocked for as long as those exist.
    SignalWatch signals_;
    Descriptor wake_event_;
    Tty tty_;
    std::optional<TmuxPane> tmux_ = TmuxPane::of_terminal(tty_.descriptor());
    CursesScreen screen_{name_};
    FrameSlicer slicer_{screen_};
    BurstTests burst_tests_;
    InputDecoder decoder_{burst_tests_};
    Pacer pacer_;
    QualityFallback fallback_;
    /// Present while the terminal is ours.
    std::optional<CrashGuard> crash_guard_;
    Box size_;
    /// The Linux console and GNU screen would show a picture's bytes as text.
    bool prints_control_strings_;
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
