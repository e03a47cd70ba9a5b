#include "life/tui/terminal/pacing/link_probe.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr Lapse probe_interval = 500ms;
constexpr Lapse probe_retry = 1s;
constexpr Lapse tolerated_queue = 100ms;
/// How much later than a round trip a probe must be to count as overdue, and as lost.
constexpr Lapse probe_overdue = 300ms;
constexpr Lapse probe_lost = 2s;
/// Less than this cannot clog a link, and says little of its rate.
constexpr std::size_t bytes_worth_probing = 2 << 10;
constexpr double first_probed_rate = 12 << 10;
constexpr double lowest_probed_rate = 1 << 10;

} // namespace

void LinkProbe::note_output(std::size_t bytes, Instant now)
{
    // After a pause in light output, start a new burst. Idle time would make the link seem slow.
    if (now - std::exchange(last_output_, now) > probe_interval &&
        burst_.bytes < bytes_worth_probing) {
        burst_ = {};
    }
    burst_ = {burst_.bytes == 0 ? now : burst_.began, burst_.bytes + bytes};
}

bool LinkProbe::due(Instant now) const
{
    if (first_is_due_ || probe_ || now < not_before_ || burst_.bytes < bytes_worth_probing) {
        return first_is_due_;
    }
    // Until the link's capacity is known, each answer doubles the rate, so probe early to speed
    // that up.
    const bool hurried = !capacity_ && static_cast<double>(burst_.bytes) >= rate_ / 4;
    return hurried || now - burst_.began >= probe_interval;
}

void LinkProbe::sent(Instant now)
{
    probe_ = {now, std::exchange(burst_, {})};
    if (std::exchange(first_is_due_, false)) {
        guessing_ = false;
        rate_ = first_probed_rate;
    }
}

void LinkProbe::withheld(Instant now)
{
    first_is_due_ = answering_ = false;
    guessing_ = true;
    burst_ = {};
    not_before_ = now + probe_retry;
    rate_ = guessed_rate();
}

double LinkProbe::guessed_rate() const
{
    return capacity_ ? std::min<double>(cautious_rate, 0.8 * *capacity_) : cautious_rate;
}

void LinkProbe::notice_delay(Instant now)
{
    const Lapse late = probe_ ? now - probe_->sent - round_trip() : Lapse::zero();
    overdue_ = answering_ && late > probe_overdue;
    if (late > probe_lost) {
        // tmux drops probes while it redraws or prompts, but a stalled link looks the same. So if
        // answers have been coming, assume a stall.
        rate_ = answering_ ? std::min<double>(rate_, stalled_rate) : guessed_rate();
        probe_.reset();
        guessing_ = lost_ = true;
        not_before_ = now + probe_retry;
    }
}

void LinkProbe::answered(Instant now)
{
    // After a loss, there is no telling which probe this answers.
    if (const auto probe = std::exchange(probe_, std::nullopt);
        !std::exchange(lost_, false) && probe) {
        learn(*probe, now);
    }
    answering_ = true;
    guessing_ = overdue_ = false;
    last_answer_ = now;
}

void LinkProbe::learn(const Probe& probe, Instant now)
{
    const Lapse took = now - probe.sent;
    // A delay that stays the same at the lowest rates is not a queue: the route has become longer.
    const bool longer_route = rate_ <= 2 * lowest_probed_rate &&
                              std::chrono::abs(took - last_took_) < tolerated_queue / 2;
    round_trip_ = longer_route ? took : std::min(took, round_trip_.value_or(took));
    last_took_ = took;
    if (probe.ahead.bytes == 0) {
        return;
    }
    const Lapse busy = now - std::max(last_answer_, probe.ahead.began + *round_trip_);
    const double delivered =
        static_cast<double>(probe.ahead.bytes) / seconds_in(std::max<Lapse>(busy, 1ms));
    if (const Lapse queue = took - *round_trip_; queue > tolerated_queue) {
        capacity_ = delivered;
        // Slower than the link, so that the queue drains.
        rate_ = std::max(delivered * std::max(1 - seconds_in(queue), 0.4), lowest_probed_rate);
        return;
    }
    if (capacity_ && std::min(delivered, rate_) > 2 * *capacity_) {
        capacity_.reset();
    }
    rate_ = std::max(rate_, (capacity_ ? 1.25 : 2) * std::min(delivered, rate_));
}

std::size_t LinkProbe::rate() const
{
    return std::min(static_cast<std::size_t>(rate_), overdue_ ? stalled_rate : SIZE_MAX);
}

bool LinkProbe::expects_answer(Instant now) const
{
    return probe_ && (answering_ || now - probe_->sent < slowest_answer);
}

} // namespace life
