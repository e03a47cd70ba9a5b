#pragma once

#include "life/tui/terminal/instant.hpp"

#include <deque>
#include <optional>

namespace life {

/// Learns from the answers to marks (see Pacer) how many bytes may be on their way to the terminal:
/// enough to keep the link busy, but only a tenth of a second's worth waiting in queues.
class LinkWindow {
public:
    /// A slice of this many bytes was sent, and ended with a mark.
    void sent(std::size_t bytes, Instant now);
    /// The oldest mark was answered.
    void answered(Instant now);
    /// Drops the oldest mark, which must exist, without learning from it.
    void forget_oldest();
    void forget_all();

    /// How many bytes the next slice may hold.
    std::size_t room(Instant now) const;
    /// Whether so much is unanswered that not even urgent rows should be added.
    bool overdrawn() const;
    std::size_t unanswered() const { return marks_.size(); }
    /// When the oldest unanswered mark was sent.
    std::optional<Instant> oldest() const;
    /// The round trip when nothing is queued.
    Lapse round_trip() const { return round_trip_.value_or(Lapse::zero()); }
    /// In bytes a second. Unknown until the link has been seen to fall behind.
    std::optional<double> capacity() const { return capacity_; }

private:
    struct SentMark {
        Instant sent;
        std::size_t bytes;
        /// The bytes in flight just after it was sent, its own included.
        std::size_t load;
    };

    void learn(const SentMark& mark, Lapse took);

    std::deque<SentMark> marks_;
    std::size_t in_flight_ = 0;
    double window_ = 8 << 10;
    std::optional<Lapse> round_trip_;
    std::optional<double> capacity_;
};

} // namespace life
