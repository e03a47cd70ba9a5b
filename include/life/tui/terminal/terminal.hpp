#pragma once

#include "life/tui/terminal/input/event.hpp"
#include "life/tui/terminal/output/frame.hpp"
#include "life/tui/terminal/pacing/bandwidth.hpp"

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

namespace life {

/// Whether TERM names a terminal that can show the full screen: not unset, and not "dumb".
bool terminal_has_screen();

/// The player's terminal: events in, frames out, at the pace that the link allows.
///
/// Create it before any thread, since it blocks the signals that it reads. It takes keys from the
/// controlling terminal when standard input is something else. Every exit restores the terminal.
/// When its size, or what it can show, changes, wait() returns a Redraw.
class Terminal {
public:
    /// Throws Error if there is no usable terminal.
    explicit Terminal(BurstTests burst_tests);
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    /// At least 1. A terminal that reports no size is taken for 80x24.
    int width() const;
    int height() const;
    /// 256, 8 or 0. It is 0 under NO_COLOR. A frame may use any colour, and the nearest is shown.
    int colours() const;
    /// Whether the terminal takes UTF-8. If not, each non-ASCII character shows as an ASCII one
    /// that resembles it.
    bool unicode() const;
    /// The background colour, once the terminal has reported it. Any thread may call this.
    std::optional<Rgb> background() const;
    /// Whether the board should be drawn in one colour, because the link is too slow for more.
    bool too_slow_for_colour() const;
    /// Whether the terminal is known to draw sextants, the blocks of 2x3 dots.
    bool sextants() const;
    /// A character's size in pixels, or nothing if frames may not have a Raster now. Unless
    /// `insisted`, the terminal must have reported sixel or kitty's graphics, and the link must be
    /// fast enough.
    std::optional<Spot> raster_character_size(bool insisted) const;
    /// Whether a Raster is still on its way. If so, put off any frame that is not urgent.
    bool busy() const;
    /// The fixed limit in bytes a second, if there is one that the player should be told of.
    std::optional<std::size_t> cap() const;

    /// Makes this the frame to show. It replaces whatever part of an earlier one is still unsent.
    /// Never blocks; the rest goes out during wait().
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
    void suspend();
    /// Gives the terminal back for good.
    void release();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace life
