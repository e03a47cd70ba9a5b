#include "life/engine/choice/allowance.hpp"

#include <algorithm>

namespace life::choice {

double Allowance::available(double seconds_to_come) const
{
    return credit_ + loan(seconds_to_come);
}

double Allowance::trial_length(double setup_seconds, double seconds_to_come) const
{
    return std::max({length_, 3 * setup_seconds, available(seconds_to_come)});
}

void Allowance::earn(double seconds)
{
    elapsed_ += seconds;
    credit_ += share_ * seconds;
}

void Allowance::spend(double seconds)
{
    elapsed_ += seconds;
    credit_ -= seconds;
}

void Allowance::note_loss(double closeness)
{
    // A trial's memory grows with its length.
    constexpr double longest = 2;
    length_ = std::min(2 * length_, longest);
    note_prospects(closeness);
}

void Allowance::note_prospects(double closeness)
{
    constexpr double smallest_share = 0.02;
    share_ = std::clamp(closeness, smallest_share, largest_share);
}

void Allowance::note_switch()
{
    credit_ = 0;
    share_ = largest_share;
}

double Allowance::loan(double seconds_to_come) const
{
    // The second bound keeps the tiles moving in a run that has no end in sight.
    return std::min(0.04 * seconds_to_come, 0.25 + 0.6 * elapsed_);
}

} // namespace life::choice
