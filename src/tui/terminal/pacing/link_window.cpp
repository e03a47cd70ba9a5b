#include "life/tui/terminal/pacing/link_window.hpp"

#include <algorithm>

namespace life {
namespace {

constexpr Lapse allowed_queue = std::chrono::milliseconds(100);
constexpr double smallest_window = 512;
constexpr double largest_window = 1 << 20;
/// A link may pass a short burst faster than it can sustain. So one answer opens the window to at
/// most this, or to eight times the load that it measured.
constexpr double burst_allowance = 64 << 10;
/// How far urgent rows may exceed the window.
constexpr double urgent_overdraft = 16 << 10;
/// A late answer to fewer bytes than this tells of a hiccup, not of the link's rate.
constexpr std::size_t least_measured_load = 512;
/// Limits the memory used for a terminal that never answers.
constexpr std::size_t most_marks = 4096;

} // namespace

void LinkWindow::sent(std::size_t bytes, Instant now)
{
    if (marks_.size() == most_marks) {
        forget_oldest();
    }
    in_flight_ += bytes;
    marks_.push_back({now, bytes, in_flight_});
}

void LinkWindow::answered(Instant now)
{
    if (!marks_.empty()) {
        learn(marks_.front(),
              std::max<Lapse>(now - marks_.front().sent, std::chrono::microseconds(1)));
        forget_oldest();
    }
}

void LinkWindow::learn(const SentMark& mark, Lapse took)
{
    round_trip_ = std::min(round_trip_.value_or(took), took);
    const Lapse target = *round_trip_ + allowed_queue;
    const auto load = static_cast<double>(mark.load);
    const double rate = load / seconds_in(took);
    const double fitting = rate * seconds_in(target);

    if (took <= target) {
        // With no sign of a queue, grow by half. A fast but distant link would otherwise take many
        // round trips to fill.
        const double hoped = took < *round_trip_ + allowed_queue / 4 ? 1.5 * load : 0;
        window_ = std::max(window_,
                           std::min(std::max(fitting, hoped), std::max(8 * load, burst_allowance)));
        if (capacity_) {
            capacity_ = std::max(*capacity_, rate);
        }
    } else if (mark.load >= least_measured_load) {
        window_ = std::min(window_, std::max(fitting, load / 2));
        capacity_ = rate;
    }
    window_ = std::clamp(window_, smallest_window, largest_window);

    // A late mark with nothing ahead of it means that the route has become longer. If that was only
    // a hiccup, the next answer lowers `round_trip_` again.
    if (took > target && mark.load == mark.bytes) {
        round_trip_ = took;
    }
}

void LinkWindow::forget_oldest()
{
    in_flight_ -= marks_.front().bytes;
    marks_.pop_front();
}

void LinkWindow::forget_all()
{
    marks_.clear();
    in_flight_ = 0;
}

std::size_t LinkWindow::room(Instant now) const
{
    const auto window = static_cast<std::size_t>(window_);
    // Stop when answers are late, or a fast link that stalls would be sent its whole large window.
    const bool stalled = oldest() && now - *oldest() > round_trip() + 3 * allowed_queue;
    // Several slices to a window keep the answers coming, and so the link busy.
    return stalled || in_flight_ >= window ? 0 : std::min(window - in_flight_, window / 4);
}

bool LinkWindow::overdrawn() const
{
    return static_cast<double>(in_flight_) > window_ + urgent_overdraft;
}

std::optional<Instant> LinkWindow::oldest() const
{
    return marks_.empty() ? std::nullopt : std::optional(marks_.front().sent);
}

} // namespace life
