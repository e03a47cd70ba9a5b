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
    /// 256, 8 or 0, which is also the answer under NO_COLOR. Frames may use any colour: the
    /// nearest is shown.
    int colours() const;
    /// Whether the terminal takes UTF-8. If not, other characters show as ASCII that is like them.
    bool unicode() const;
    /// Its colour, once the terminal has said; a Redraw tells when. Any thread may call this.
    std::optional<Rgb> background() const;
    /// The link cannot carry full colour at a fair rate, so frames should change colour seldom.
    bool too_slow_for_colour() const;
    /// Whether the terminal is known to draw sextants. A Redraw tells when, as for the next.
    bool sextants() const;
    /// A character's size in pixels, if frames may have a raster now. Unless `insisted`, that takes
    /// a terminal that has said so, and a link that can keep up.
    std::optional<Spot> raster_character_size(bool insisted) const;
    /// A picture is still going out, so a frame that can wait had better do so.
    bool busy() const;
    /// The fixed limit in force, in bytes a second, if there is one to tell the player of.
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
    /// Sends UTF-8 whatever the locale says, for a player who asks for such glyphs by name.
    void force_unicode(bool forced);
    void set_mouse(bool enabled);
    /// Offers text to the player's clipboard. Returns false if it is too long to send.
    bool offer_to_clipboard(std::string_view text);
    /// Gives the terminal back to the shell until the program is continued.
    void suspend();
    /// The same for good.
    void release();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace life
