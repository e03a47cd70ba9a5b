#include "life/engine/choice/trial_budget.hpp"

#include <algorithm>

namespace life {

double long_run_weight(double generations)
{
    const double part = std::min(generations / 8000, 1.0);
    return part * part;
}

double TrialBudget::extra_for(double generations_left, double seconds, bool dense) const
{
    // In a dense soup there is little to remember, and it will soon be much cheaper to compute.
    const double part = dense ? 0.01 : 0.3;
    const double wanted = long_run_weight(generations_left) * part * seconds;
    // Without this cap, trials would take all of the time in a nearly endless run.
    return std::min(wanted, 1 + 0.6 * elapsed_);
}

void TrialBudget::count_run(double seconds, double weight)
{
    elapsed_ += seconds;
    available_ += weight * share_ * seconds;
}

void TrialBudget::count_trial(double seconds)
{
    elapsed_ += seconds;
    available_ -= seconds;
}

void TrialBudget::set_share_by(double relative_speed)
{
    share_ = std::clamp(relative_speed / 5, 0.02, 0.2);
}

void TrialBudget::count_failed_trial(double relative_speed)
{
    // The next trial gets longer to learn, up to a cap, since its memory grows with time.
    constexpr double longest = 2;
    learning_time_ = std::min(2 * learning_time_, longest);
    set_share_by(relative_speed);
}

} // namespace life
