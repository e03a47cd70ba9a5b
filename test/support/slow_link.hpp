#pragma once

#include "life/tui/terminal/instant.hpp"

#include <deque>
#include <string>
#include <string_view>

namespace life {

/// One direction of a connection: an endless queue with a fixed rate and delay, like sshd's.
class SlowLink {
public:
    SlowLink(double bytes_per_second, Lapse delay) : rate_(bytes_per_second), delay_(delay) {}

    void set_rate(double bytes_per_second) { rate_ = bytes_per_second; }
    void set_delay(Lapse delay) { delay_ = delay; }

    void send(std::string_view bytes, Instant now);
    /// All that has reached the far end by now.
    std::string receive(Instant now);
    /// How long a byte that is sent now would take.
    Lapse lag(Instant now) const { return std::max(busy_until_, now) - now + delay_; }

private:
    struct Packet {
        Instant arrival;
        std::string bytes;
    };

    double rate_;
    Lapse delay_;
    Instant busy_until_;
    std::deque<Packet> packets_;
};

} // namespace life
