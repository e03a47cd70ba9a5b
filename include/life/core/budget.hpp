#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <optional>

namespace life {

/// Thrown to stop work that was cancelled or ran out of time. It is not an Error, so code that
/// catches Error lets it through to whoever set the budget.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Lets another thread, or a signal handler, watch long work and stop it.
struct Control {
    std::atomic<bool> cancelled = false;
    /// From 0 to 1, or negative while unknown.
    std::atomic<double> progress = -1;
};

/// How long work may go on. The default budget never runs out.
struct Budget {
    using Clock = std::chrono::steady_clock;

    Control* control = nullptr;
    std::optional<Clock::time_point> deadline;
    /// report() maps its 0 to 1 onto this part of Control::progress.
    double progress_from = 0;
    double progress_to = 1;
    /// False if report() should do nothing, as when several pieces of work run at once.
    bool reports = true;

    bool cancelled() const;
    /// Whether it is cancelled or past the deadline. Long work checks every few milliseconds.
    bool spent() const;
    /// Throws Cancelled if the budget is spent.
    void check() const;
    void report(double fraction) const;

    /// The same budget, but ending no later than `time` from now.
    Budget within(Clock::duration time) const;
    /// The budget for the stage of this work that lies between two fractions of it.
    Budget part(double from, double to) const;
    /// The same budget, for work that should not report its progress.
    Budget silent() const { return {.control = control, .deadline = deadline, .reports = false}; }
};

} // namespace life
