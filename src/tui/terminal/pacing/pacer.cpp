#include "life/tui/terminal/pacing/pacer.hpp"

#include <algorithm>

namespace life {
namespace {

using namespace std::chrono_literals;

/// The terminal counts as silent when an answer is this much later than two round trips.
constexpr Lapse answer_patience = 1500ms;
constexpr Lapse drain_patience = 500ms;
constexpr Lapse shortest_urgent_gap = 30ms;

} // namespace

void Pacer::reset()
{
    Pacer fresh(behind_multiplexer_);
    fresh.bandwidth_ = bandwidth_;
    *this = std::move(fresh);
}

std::size_t Pacer::room(Instant now)
{
    notice_silence(now);
    probe_.notice_delay(now);
    std::size_t room = state_ == LinkState::paced ? window_.room(now) : SIZE_MAX;
    if (const std::optional<std::size_t> limit = fixed_rate(state_ == LinkState::silent)) {
        const auto rate = static_cast<double>(*limit);
        const double earned = rate * seconds_in(now - credited_.value_or(now));
        credit_ = std::min(credit_ + earned, std::max(credit_, rate / 8));
        room = std::min(room, static_cast<std::size_t>(std::max(credit_, 0.0)));
    }
    credited_ = now;
    return state_ == LinkState::draining ? 0 : room;
}

void Pacer::notice_silence(Instant now)
{
    if (state_ == LinkState::silent) {
        silent_since_ = silent_since_.value_or(now);
        silence_lasts_ = now - *silent_since_ > answer_patience;
        return;
    }
    const Lapse quiet = now - std::max(*last_answer_, window_.oldest().value_or(now));
    if (state_ == LinkState::draining && quiet > drain_patience + window_.round_trip()) {
        window_.forget_all();
        state_ = LinkState::paced;
    } else if (state_ == LinkState::paced && quiet > answer_patience + 2 * window_.round_trip()) {
        state_ = LinkState::silent;
        silent_since_ = now;
    }
}

bool Pacer::admits_urgent(Instant now) const
{
    return now >= next_urgent_ &&
           (state_ == LinkState::silent || (state_ == LinkState::paced && !window_.overdrawn()));
}

void Pacer::sent(std::size_t bytes, Instant now)
{
    window_.sent(bytes, now);
    probe_.note_output(bytes, now);
    if (fixed_rate(state_ == LinkState::silent)) {
        credit_ -= static_cast<double>(bytes);
    }
}

void Pacer::sent_urgent(std::size_t bytes, Instant now)
{
    sent(bytes, now);
    // A status line that changes all the time gets a third of the link at most.
    const std::chrono::duration<double> share(3.0 * static_cast<double>(bytes) /
                                              capacity().value_or(mute_rate));
    next_urgent_ = now + std::max(shortest_urgent_gap, std::chrono::ceil<Lapse>(share));
}

bool Pacer::wants_probe(Instant now) const
{
    return behind_multiplexer_ && !bandwidth_ && probe_.due(now);
}

void Pacer::answered(Instant now)
{
    // Answers to marks and to probes look alike. tmux answers marks at once, so if no mark is
    // waiting, this answers the probe.
    if (window_.unanswered() == 0 && probe_.awaited()) {
        probe_.answered(now);
        return;
    }
    if (state_ == LinkState::silent) {
        state_ = !last_answer_ && !silence_lasts_ ? LinkState::paced : LinkState::draining;
        silence_lasts_ = false;
    }
    if (window_.unanswered() <= 1) {
        state_ = LinkState::paced;
    }
    if (state_ == LinkState::paced) {
        window_.answered(now);
    } else {
        window_.forget_oldest();
    }
    last_answer_ = now;
}

std::optional<std::size_t> Pacer::fixed_rate(bool silent) const
{
    if (bandwidth_) {
        return bandwidth_ == 0 ? std::nullopt : bandwidth_;
    }
    if (silent) {
        // After answers, silence is most likely a stalled link, where all that is sent piles up.
        return last_answer_ ? LinkProbe::stalled_rate : mute_rate;
    }
    return behind_multiplexer_ ? std::optional(probe_.rate()) : std::nullopt;
}

std::optional<std::size_t> Pacer::cap() const
{
    const bool probed = !bandwidth_ && !silence_lasts_ && !probe_.is_guessing();
    return probed ? std::nullopt : fixed_rate(silence_lasts_);
}

std::optional<double> Pacer::capacity() const
{
    const std::optional<double> measured =
        probe_.capacity() ? probe_.capacity() : window_.capacity();
    if (const std::optional<std::size_t> rate = cap()) {
        const auto fixed = static_cast<double>(*rate);
        return std::min(fixed, measured.value_or(fixed));
    }
    return measured;
}

Lapse Pacer::delay(Instant now) const
{
    const Instant sent = state_ == LinkState::paced ? window_.oldest().value_or(now) : now;
    return std::max(now - sent - window_.round_trip(), Lapse::zero());
}

bool Pacer::expects_answers(Instant now) const
{
    const std::optional<Instant> oldest = window_.oldest();
    return probe_.expects_answer(now) ||
           (oldest && (state_ != LinkState::silent || now - *oldest < slowest_answer));
}

} // namespace life
