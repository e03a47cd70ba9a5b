#include "life/analysis/growth/growth_code.hpp"

#include "life/format/patterns/object_kind.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nettle/md5.h>
#include <numeric>

namespace life {
namespace {

constexpr std::size_t longest_coded_period = 4799;

std::string md5_digits(std::string_view text)
{
    md5_ctx context{};
    std::array<std::uint8_t, MD5_DIGEST_SIZE> digest{};
    md5_init(&context);
    md5_update(&context, text.size(), reinterpret_cast<const std::uint8_t*>(text.data()));
    md5_digest(&context, digest.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string code_of_populations(Populations populations)
{
    const auto always_repeats = [&](std::size_t gain_over, std::size_t period) {
        return gain_repeats(populations, period, gain_over,
                            populations.size() - period - gain_over);
    };
    for (std::size_t period = 1; 3 * period <= populations.size(); ++period) {
        if (!always_repeats(period, period)) {
            continue;
        }
        std::size_t lag = 1;
        while (!always_repeats(period, lag)) {
            ++lag;
        }
        std::array<std::int64_t, 3> sums{};
        for (std::size_t time = 0; time < period; ++time) {
            const auto gain =
                static_cast<std::int64_t>(populations[time + lag] - populations[time]);
            sums = {sums[0] + gain, sums[1] + gain * gain, sums[2] + gain * gain * gain};
        }
        const std::string digest = md5_digits(fmt::format("{}#{}", sums[1], sums[2]));
        return make_apgcode(ObjectKind::grower, period,
                            fmt::format("{}_{}_{}", lag, sums[0], digest));
    }
    return std::string(slow_grower_apgcode);
}

/// The still lifes and oscillators of period 2 that a gun's stream passes closely, but that have no
/// part in its working. `alone` is the gun with its stream, at time 0.
Ash objects_beside_stream(Simulation& alone, std::uint64_t period, OrbitCache& orbits)
{
    const TimedCells start = alone.moment();
    Pattern constant = start.cells.occupied();
    while (alone.time() < std::lcm(period, 2)) {
        alone.advance(2);
        constant = constant & alone.cells().occupied();
    }
    const TimedCells end = alone.moment();
    Ash objects;
    for (const PlacedOrbit& object :
         IslandKinds(islands_of(constant, alone.budget(), orbits.rule().reach()), orbits, 2)
             .stationary) {
        if (alone.exhausted()) {
            break;
        }
        const Pattern cells = ash_at({object}, 0).occupied();
        alone.resume_from({0, start.cells.painted(cells, 0)});
        alone.advance(end.time);
        if (alone.cells() == end.cells.painted(cells, 0)) {
            objects.push_back(object);
        }
    }
    return objects;
}

} // namespace

Growth without_bystanders(Growth growth, const Simulation& simulation, OrbitCache& orbits)
{
    constexpr std::uint64_t longest_period = 256;
    const auto gun = std::ranges::find(growth.growers, Point{}, &Grower::shift);
    if (gun == growth.growers.end()) {
        return growth;
    }
    Simulation alone = simulation.branch({growth.seen.time, gun->cells});
    const Pattern trail = trail_of(alone, growth.period);
    Ash bystanders =
        IslandKinds(islands_along(gun->cells, trail, alone.budget(), orbits.rule().reach()), orbits,
                    std::min(growth.period, longest_period))
            .stationary;
    gun->cells = gun->cells.painted(ash_at(bystanders, 0).occupied(), 0);
    alone.resume_from({0, gun->cells});
    const Ash close_by = objects_beside_stream(alone, growth.period, orbits);
    gun->cells = gun->cells.painted(ash_at(close_by, 0).occupied(), 0);
    bystanders.insert(bystanders.end(), close_by.begin(), close_by.end());
    gun->bounds = gun->cells.occupied().cropped(gun->bounds).bounds().value_or(gun->bounds);
    growth.rest.insert(growth.rest.end(), bystanders.begin(), bystanders.end());
    return growth;
}

std::string growth_code(const Growth& growth, const Grower& grower, const Simulation& simulation)
{
    Simulation alone = simulation.branch({growth.seen.time, grower.cells});
    alone.record_populations(true);
    // Three periods give the same code as any longer run.
    alone.advance(3 * std::min<std::uint64_t>(growth.population_period, longest_coded_period));
    return code_of_populations(alone.populations());
}

std::vector<SeparateObject> objects_in_growth(const Growth& growth, const Simulation& simulation,
                                              OrbitCache& orbits)
{
    const Growth apart = without_bystanders(growth, simulation, orbits);
    std::vector<SeparateObject> objects = objects_in(apart.rest, orbits);
    for (const Grower& grower : apart.growers) {
        objects.push_back({growth_code(growth, grower, simulation), grower.bounds});
    }
    return objects;
}

} // namespace life
