#pragma once

#include "life/tui/terminal/instant.hpp"

#include <optional>

namespace life {

/// Measures the link beyond tmux. tmux answers ordinary marks itself, so this uses probes: marks
/// that are wrapped for tmux to pass on to the real terminal.
///
/// A probe's answer comes back as keys, to whichever pane has the keyboard by then. So probes are
/// rare and go one at a time. That is too few to steer a window as LinkWindow does, so they set a
/// rate.
class LinkProbe {
public:
    /// Bytes a second: the rate without any answers to go by, and the rate while a probe is
    /// overdue.
    static constexpr std::size_t cautious_rate = 20 << 10;
    static constexpr std::size_t stalled_rate = 4 << 10;

    /// Counts bytes that were sent. The next probe measures how long they took.
    void note_output(std::size_t bytes, Instant now);
    bool due(Instant now) const;
    void sent(Instant now);
    /// A probe was due but was not sent, because its answer would not have come to this pane.
    void withheld(Instant now);
    void answered(Instant now);
    /// Checks whether the probe is overdue or lost. Call this before rate().
    void notice_delay(Instant now);

    /// The bytes a second to send.
    std::size_t rate() const;
    /// Whether rate() is a guess, because probes are not being sent or answered.
    bool is_guessing() const { return guessing_; }
    /// In bytes a second. Unknown until the link has been seen to fall behind.
    std::optional<double> capacity() const { return capacity_; }
    /// Whether the next answer may be a probe's, if only a late one.
    bool awaited() const { return probe_ || lost_; }
    /// Whether an answer is probably on its way.
    bool expects_answer(Instant now) const;

private:
    struct Burst {
        Instant began;
        std::size_t bytes = 0;
    };
    struct Probe {
        Instant sent;
        /// The output that the probe had to queue behind.
        Burst ahead;
    };

    void learn(const Probe& probe, Instant now);
    double guessed_rate() const;
    Lapse round_trip() const { return round_trip_.value_or(Lapse::zero()); }

    /// What has gone since the last probe.
    Burst burst_;
    std::optional<Probe> probe_;
    double rate_ = cautious_rate;
    std::optional<double> capacity_;
    /// The round trip when nothing is queued.
    std::optional<Lapse> round_trip_;
    Lapse last_took_{};
    Instant last_output_;
    Instant last_answer_;
    Instant not_before_;
    bool first_is_due_ = true;
    bool guessing_ = true;
    bool answering_ = false;
    bool overdue_ = false;
    bool lost_ = false;
};

} // namespace life
