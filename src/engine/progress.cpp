#include "life/engine/progress.hpp"

#include <algorithm>

namespace life {

Budget stage_of_run(const Budget& budget, const Count& total, const Count& before,
                    const Count& after)
{
    if (budget.control == nullptr) {
        return budget;
    }
    // A count can be too large for a double.
    const unsigned excess = std::max(total.bit_width(), 64U) - 64;
    const auto done = [&](const Count& left) {
        return 1 - (left >> excess).to_double() / (total >> excess).to_double();
    };
    return budget.part(done(before), done(after));
}

} // namespace life
