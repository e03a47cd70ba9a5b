#include "life/analysis/search/soup_runner.hpp"

#include "life/analysis/growth/growth_code.hpp"
#include "life/analysis/settling/meeting.hpp"
#include "life/analysis/settling/settling_finder.hpp"
#include "life/rule/life_like/tables.hpp"

namespace life {
namespace {

/// A multiple of all the common periods, so that settled ash has one population at these strides.
constexpr std::uint64_t soup_stride = 60;
constexpr std::uint64_t longest_quick_run = 12'000;
constexpr std::uint64_t longest_quick_period = 30;
constexpr int most_quick_failures = 4;
constexpr WorkLimit soup_work_limit{
    .generations = 100'000, .cell_generations = 200'000'000, .population = 20'000};

} // namespace

SoupRunner::SoupRunner(const Rule& rule, EngineOptions options, const Budget& budget)
    : world_{.rule = rule}, options_(options), budget_(budget),
      engine_(make_short_run_engine(world_, options)), orbits_(rule, budget)
{
}

std::optional<SoupCensus> SoupRunner::run(const Pattern& soup)
{
    orbits_.trim();
    // The origin is near the middle of a tile, which many soups then never leave.
    world_.cells = soup.translated(widen(Point{} - soup.bounds().value_or(Rect{}).centre()));
    Simulation simulation(world_, options_, soup_work_limit, budget_, engine_);
    auto ash =
        is_life_like(world_.rule) ? settle_quickly(simulation) : settle_by_doubling(simulation);
    if (!ash) {
        GrowthFinder growth_finder(simulation, orbits_, 0);
        const auto is_growing = [&] { return growth_finder.look(); };
        if (auto settled = run_until_settled(simulation, orbits_, UINT64_MAX, is_growing)) {
            ash = std::move(settled->ash);
        } else if (const auto& growth = growth_finder.growth()) {
            objects_ = objects_in_growth(*growth, simulation, orbits_);
        } else {
            return std::nullopt;
        }
    }
    SoupCensus census;
    if (ash) {
        objects_ = objects_in(*ash, orbits_);
        census.settled_by = simulation.time();
    }
    for (const SeparateObject& object : objects_) {
        census.apgcodes.push_back(&object.apgcode);
    }
    return census;
}

/// The common objects of a range rule have all sorts of periods, so no population looks steady.
std::optional<Ash> SoupRunner::settle_by_doubling(Simulation& simulation)
{
    constexpr std::uint64_t longest_period = 200;
    for (std::uint64_t look = 2 * soup_stride; look < longest_quick_run; look *= 2) {
        while (simulation.time() < look && !simulation.exhausted()) {
            simulation.advance(soup_stride);
        }
        if (simulation.exhausted()) {
            break;
        }
        auto ash = ash_of(islands_of(simulation), orbits_, longest_period);
        if (ash && !first_meeting(*ash, orbits_.rule(), 0, budget_)) {
            return ash;
        }
    }
    return std::nullopt;
}

std::optional<Ash> SoupRunner::settle_quickly(Simulation& simulation)
{
    int steady_strides = 0;
    int failures = 0;
    while (simulation.time() < longest_quick_run && failures < most_quick_failures &&
           !simulation.exhausted()) {
        const std::uint64_t before = simulation.population();
        simulation.advance(soup_stride);
        steady_strides = simulation.population() == before ? steady_strides + 1 : 0;
        if (steady_strides < 2) {
            continue;
        }
        auto ash = ash_of(islands_of(simulation), orbits_, longest_quick_period);
        if (ash && !first_meeting(*ash, orbits_.rule())) {
            return ash;
        }
        ++failures;
        steady_strides = 0;
    }
    return std::nullopt;
}

} // namespace life
