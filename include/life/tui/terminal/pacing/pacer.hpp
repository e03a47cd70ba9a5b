#pragma once

#include "life/tui/terminal/pacing/link_probe.hpp"
#include "life/tui/terminal/pacing/link_window.hpp"

namespace life {

/// The most bytes a second to send. Without a value, the Pacer chooses. 0 lifts its fixed rates,
/// though LinkWindow still limits a terminal that answers marks.
using Bandwidth = std::optional<std::size_t>;

/// Decides how much may be sent to the terminal, and when.
///
/// sshd takes megabytes without blocking, so a full pty says nothing of the link. Instead each
/// slice of output ends with a mark, a status request, which the terminal answers on reaching it.
/// Where answers are missing or cannot be trusted, a fixed rate stands in for them.
class Pacer {
public:
    /// Bytes a second for a terminal that has never answered.
    static constexpr std::size_t mute_rate = 16 << 10;

    /// `behind_multiplexer`: tmux or screen on this side of an SSH link answers the marks, so only
    /// probes can measure that link.
    explicit Pacer(bool behind_multiplexer = false) : behind_multiplexer_(behind_multiplexer) {}

    Bandwidth bandwidth() const { return bandwidth_; }
    void set_bandwidth(Bandwidth bandwidth) { bandwidth_ = bandwidth; }
    /// Forgets all measurements. After a suspension, the terminal may be on another link.
    void reset();

    /// How many bytes may go now; 0 means none. A slice may exceed this by a row. Ask only when
    /// there is something to send.
    std::size_t room(Instant now);
    /// Whether the urgent rows may go by themselves although there is no room.
    bool admits_urgent(Instant now) const;
    /// A slice of this many bytes was sent, and ended with a mark.
    void sent(std::size_t bytes, Instant now);
    void sent_urgent(std::size_t bytes, Instant now);
    void answered(Instant now);

    /// Whether a probe is due. If so, call sent() or withheld() on probe().
    bool wants_probe(Instant now) const;
    LinkProbe& probe() { return probe_; }

    /// The fixed rate in force, in bytes a second. A brief silence or a probed rate does not count.
    std::optional<std::size_t> cap() const;
    /// The bytes a second that can get through, if any limit is known.
    std::optional<double> capacity() const;
    /// How much longer than a round trip the oldest unanswered mark has been on its way.
    Lapse delay(Instant now) const;
    /// Whether answers are probably on their way.
    bool expects_answers(Instant now) const;

private:
    enum class LinkState {
        /// No answers are coming, or none has come yet.
        silent,
        /// Answers have resumed after a silence. Some marks may have been lost, so nothing is sent
        /// or measured until the backlog of answers is in.
        draining,
        paced,
    };

    void notice_silence(Instant now);
    std::optional<std::size_t> fixed_rate(bool silent) const;

    bool behind_multiplexer_;
    Bandwidth bandwidth_;
    LinkWindow window_;
    LinkProbe probe_;
    LinkState state_ = LinkState::silent;
    std::optional<Instant> silent_since_;
    bool silence_lasts_ = false;
    std::optional<Instant> last_answer_;
    /// The bytes that the fixed rate allows now. It starts with enough for a first screen of text.
    double credit_ = 4 << 10;
    std::optional<Instant> credited_;
    Instant next_urgent_;
};

} // namespace life
