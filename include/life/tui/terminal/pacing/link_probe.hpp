#pragma once

#include "life/tui/terminal/instant.hpp"

#include <optional>

namespace life {

/// Finds the rate of a link that lies beyond tmux, from marks that tmux passes on to the terminal.
///
/// The answers come back as keys, to whichever pane has the keyboard by then. So these probes are
/// few, one at a time, and they steer a rate where LinkWindow's many marks steer a window.
class LinkProbe {
public:
    /// In bytes a second: with no answers to go by, and once a probe is overdue.
    static constexpr std::size_t cautious_rate = 20 << 10;
    static constexpr std::size_t stalled_rate = 4 << 10;

    /// Counts what goes ahead of the next probe.
    void note_output(std::size_t bytes, Instant now);
    bool due(Instant now) const;
    void sent(Instant now);
    /// One was due, but its answer would not have come to us.
    void withheld(Instant now);
    void answered(Instant now);
    /// Call this before asking for the rate.
    void notice_delay(Instant now);

    /// The bytes a second to send.
    std::size_t rate() const;
    /// The rate is a guess, and not a measurement.
    bool is_guessing() const { return guessing_; }
    /// Unknown until the link has been seen to fall behind.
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
        Burst behind;
    };

    void learn(const Probe& probe, Instant now);
    double guessed_rate() const;
    Lapse round_trip() const { return round_trip_.value_or(Lapse::zero()); }

    /// What has gone since the last probe.
    Burst burst_;
    std::optional<Probe> probe_;
    double rate_ = cautious_rate;
    std::optional<double> capacity_;
    /// Without any queue.
    std::optional<Lapse> round_trip_;
    Lapse last_took_{};
    Instant last_carried_;
    Instant last_answer_;
    Instant not_before_;
    bool first_ = true;
    bool guessing_ = true;
    bool answering_ = false;
    bool overdue_ = false;
    bool lost_ = false;
};

} // namespace life
