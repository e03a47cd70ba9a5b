#include "life/core/budget.hpp"

#include <algorithm>

namespace life {

bool Budget::cancelled() const
{
    return control != nullptr && control->cancelled.load(std::memory_order_relaxed);
}

bool Budget::spent() const { return cancelled() || (deadline && Clock::now() >= *deadline); }

void Budget::check() const
{
    if (spent()) {
        throw Cancelled();
    }
}

void Budget::report(double fraction) const
{
    if (control != nullptr && reports) {
        control->progress.store(part(fraction, 1).progress_from, std::memory_order_relaxed);
    }
}

Budget Budget::within(Clock::duration time) const
{
    Budget shorter = *this;
    shorter.deadline = std::min(Clock::now() + time, deadline.value_or(Clock::time_point::max()));
    return shorter;
}

Budget Budget::part(double from, double to) const
{
    const double span = progress_to - progress_from;
    return {control, deadline, progress_from + span * from, progress_from + span * to, reports};
}

} // namespace life
