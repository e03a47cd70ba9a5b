#pragma once

#include "life/engine/engine.hpp"
#include "life/engine/progress.hpp"

namespace life {

/// The base of the engines that compute every generation. They drop the cells outside a bounded
/// grid on loading.
class FlatEngine : public Engine {
public:
    void advance(const Count& generations, const Budget& budget) final
    {
        const Count end = generation() + generations;
        for (Count left = generations; !left.is_zero() && !budget.spent();) {
            if (const auto period = run_briefly(left.saturated(), budget)) {
                left = end - generation();
                settings_.generation += left - left % *period;
            }
            left = end - generation();
            stage_of_run(budget, generations, generations, left).report(1);
        }
    }

    Count generation() const override { return settings_.generation; }

protected:
    /// Advances by up to `left` generations, and returns soon, so that advance() can check the
    /// budget. If it finds every cell asleep, it gives a period with which the world repeats.
    virtual std::optional<unsigned> run_briefly(std::uint64_t left, const Budget& budget) = 0;

    /// The world without its cells.
    World settings_;
};

} // namespace life
