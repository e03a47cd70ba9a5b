#include "life/analysis/growth/growth.hpp"

#include "life/analysis/growth/comparison.hpp"

#include <numeric>

namespace life {
namespace {

/// A multiple of the periods of nearly all output, Corderships included.
constexpr std::size_t common_output_period = 480;
/// Keeps the differences of coordinates in range.
constexpr std::uint64_t widest_growth = std::uint64_t{1} << 60;

bool has_grown(Populations populations, std::size_t period, std::size_t lag)
{
    const Populations late = populations.last(lag);
    const Populations early = populations.last(lag + period).first(lag);
    return std::accumulate(late.begin(), late.end(), std::uint64_t{0}) >
           std::accumulate(early.begin(), early.end(), std::uint64_t{0});
}

/// The period with which the population's gain repeats. The gain over one period works for any
/// output, but needs a record of two periods. A long period shows sooner with a fixed lag.
std::optional<std::uint64_t> period_of_gain(Populations populations)
{
    const std::size_t window = std::max<std::size_t>(100, populations.size() / 10);
    for (const bool fixed : {false, true}) {
        for (std::size_t period = 1; period < populations.size(); ++period) {
            const std::size_t lag = fixed ? common_output_period : period;
            if (gain_repeats(populations, period, lag, window)) {
                const bool usable = (!fixed || period > lag) && has_grown(populations, period, lag);
                return usable ? std::optional(period) : std::nullopt;
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool gain_repeats(Populations populations, std::size_t period, std::size_t lag, std::size_t window)
{
    const std::size_t end = populations.size();
    if (window + period + lag > end) {
        return false;
    }
    const auto gain = [&](std::size_t time) { return populations[time] - populations[time - lag]; };
    for (std::size_t time = end - 1; time >= end - window; --time) {
        if (gain(time) != gain(time - period)) {
            return false;
        }
    }
    return true;
}

GrowthFinder::GrowthFinder(Simulation& simulation, OrbitCache& orbits, std::uint64_t start)
    : simulation_(simulation), orbits_(orbits), start_(start),
      first_population_(simulation.population()),
      first_extent_(simulation.bounds().value_or(Rect{}).longer_side())
{
}

bool GrowthFinder::look()
{
    // Recording slows the run, and a large soup that is thinning out does not need it.
    const bool may_be_growing = 2 * simulation_.population() > first_population_;
    simulation_.record_populations(may_be_growing && simulation_.time() >= start_);
    const Populations populations = simulation_.populations();
    if (const auto period = period_of_gain(populations)) {
        if (simulation_.bounds()->longer_side() <= widest_growth) {
            // A wick may be just one part of a larger machine, which needs time to show itself.
            const bool accept_wicks =
                simulation_.time() / 4 >= first_extent_ &&
                gain_repeats(populations, *period, *period, populations.size() / 2);
            growth_ = growth_near_period(simulation_, *period, accept_wicks, orbits_);
        }
    }
    return growth_.has_value();
}

} // namespace life
