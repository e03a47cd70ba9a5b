#include "test/support/slow_link.hpp"

namespace life {

void SlowLink::send(std::string_view bytes, Instant now)
{
    constexpr std::size_t packet_size = 1024;
    for (std::size_t start = 0; start < bytes.size(); start += packet_size) {
        const std::string_view packet = bytes.substr(start, packet_size);
        const std::chrono::duration<double> transfer(static_cast<double>(packet.size()) / rate_);
        busy_until_ = std::max(busy_until_, now) + std::chrono::duration_cast<Lapse>(transfer);
        packets_.push_back({busy_until_ + delay_, std::string(packet)});
    }
}

std::string SlowLink::receive(Instant now)
{
    std::string bytes;
    for (; !packets_.empty() && packets_.front().arrival <= now; packets_.pop_front()) {
        bytes += packets_.front().bytes;
    }
    return bytes;
}

} // namespace life
