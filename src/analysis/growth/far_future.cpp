#include "life/analysis/growth/far_future.hpp"

#include "life/engine/engine_types.hpp"

#include <bit>
#include <cmath>

namespace life {
namespace {

class FarRun {
public:
    FarRun(const World& world, EngineOptions options, const Budget& budget)
        : budget_(budget.silent()), memory_limit_(options.memory_limit),
          first_allowance_((4 << 20) + 64 * world.footprint())
    {
        if (!hash_engine_type.obstacle(world)) {
            options.threads = 1;
            engine_ = hash_engine_type.make(options);
            engine_->load(world);
        }
    }

    /// The population at a later time, unless it is too much work to get there.
    std::optional<double> population_at(std::uint64_t time)
    {
        while (engine_ && time_ < time && engine_->usage().stored_bytes <= allowance()) {
            // A doubling of the time takes four steps, so that chaos is soon noticed.
            const std::uint64_t step =
                std::min(std::max<std::uint64_t>(std::bit_floor(time_) / 4, 16), time - time_);
            engine_->advance(step, budget_);
            budget_.check();
            time_ += step;
        }
        return engine_ && time_ == time ? std::optional(engine_->population().to_double())
                                        : std::nullopt;
    }

private:
    /// What HashLife stores is the measure of its work. Chaos needs much more than this.
    std::size_t allowance() const
    {
        constexpr std::size_t most = 64 << 20;
        constexpr std::size_t for_each_generation = 1024;
        return std::min(
            {first_allowance_ + for_each_generation * std::min<std::size_t>(time_, most), most,
             memory_limit_ / 4});
    }

    Budget budget_;
    std::size_t memory_limit_;
    std::size_t first_allowance_;
    std::unique_ptr<Engine> engine_;
    std::uint64_t time_ = 0;
};

} // namespace

std::optional<std::uint64_t> quadratic_growth_seen(const World& world, std::uint64_t limit,
                                                   const EngineOptions& options,
                                                   const Budget& budget)
{
    // A pattern may grow fast for a while and then stop, so early doublings do not count.
    constexpr std::uint64_t earliest = 1 << 18;
    constexpr std::uint64_t latest = 1 << 26;
    constexpr double tolerance = 0.15;
    FarRun run(world, options, budget);
    double earlier = 0;
    int fourfold = 0;
    for (std::uint64_t time = earliest; time <= std::min(limit, latest); time *= 2) {
        const auto population = run.population_at(time);
        if (!population) {
            break;
        }
        fourfold = std::abs(*population - 4 * earlier) < tolerance * earlier ? fourfold + 1 : 0;
        earlier = *population;
        if (fourfold == 2) {
            return time;
        }
    }
    return std::nullopt;
}

bool growth_changes_later(const World& world, std::uint64_t period, const EngineOptions& options,
                          const Budget& budget)
{
    // A glider gains a cell on a switch engine every six generations.
    constexpr std::uint64_t generations_for_each_cell = 8;
    constexpr std::uint64_t widest = std::uint64_t{1} << 32;
    const std::uint64_t periods =
        generations_for_each_cell * std::min(world.bounds()->longer_side(), widest) / period + 2;
    FarRun run(world, options, budget);
    const double first = world.population().to_double();
    const auto next = run.population_at(period);
    const auto last = run.population_at(periods * period);
    return next && last && *last - first != static_cast<double>(periods) * (*next - first);
}

} // namespace life
