#include "life/engine/choice/allowance.hpp"

#include <algorithm>

namespace life::choice {

double promise_of(double generations)
{
    const double part = std::min(generations / 8000, 1.0);
    return part * part;
}

void Allowance::earn(double seconds, double promise)
{
    elapsed_ += seconds;
    credit_ += promise * share_ * seconds;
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
    learning_time_ = std::min(2 * learning_time_, longest);
    note_prospects(closeness);
}

void Allowance::note_prospects(double closeness) { share_ = std::clamp(closeness / 5, 0.02, 0.2); }

double Allowance::loan(const Outlook& outlook) const
{
    // In a dense soup there is little to remember, and the tiles will soon be much faster.
    const double part = outlook.dense ? 0.01 : 0.2;
    const double wanted = promise_of(outlook.generations) * part * outlook.seconds;
    // This keeps the tiles moving in a run that has no end in sight.
    return std::min(wanted, 0.25 + 0.6 * elapsed_);
}

} // namespace life::choice
