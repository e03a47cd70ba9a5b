#include "life/analysis/soup_runner.hpp"

#include "life/analysis/forecast.hpp"
#include "life/analysis/meeting.hpp"
#include "life/analysis/soup.hpp"

namespace life {
namespace {

/// A multiple of all the common periods, so that settled ash has one population at these strides.
constexpr std::uint64_t soup_stride = 60;
constexpr std::uint64_t longest_quick_run = 12'000;
constexpr std::uint64_t longest_quick_period = 30;
constexpr int most_quick_failures = 4;
constexpr Effort soup_effort{
    .generations = 100'000, .cell_generations = 200'000'000, .population = 20'000};

std::unique_ptr<Engine> make_soup_engine(EngineOptions options)
{
    options.threads = 1;
    if (options.kind == EngineKind::automatic) {
        options.kind = EngineKind::tile;
    }
    return make_engine(options);
}

} // namespace

SoupRunner::SoupRunner(const Rule& rule, EngineOptions options, const Budget& budget)
    : world_{.rule = rule}, budget_(budget), engine_(make_soup_engine(options)),
      catalogue_(rule, budget)
{
}

std::optional<std::vector<const std::string*>> SoupRunner::run(const Pattern& soup)
{
    catalogue_.trim();
    const auto ash = settle(soup);
    if (!ash) {
        return std::nullopt;
    }
    std::vector<const std::string*> apgcodes;
    for (const PlacedOrbit& placed : *ash) {
        for (const Catalogue::Object& object : catalogue_.objects_in(*placed.orbit)) {
            apgcodes.push_back(&object.apgcode);
        }
    }
    return apgcodes;
}

std::optional<Ash> SoupRunner::settle(const Pattern& soup)
{
    // The origin is near the middle of a tile, which many soups then never leave.
    world_.live = soup.translated({-soup_side / 2, -soup_side / 2});
    Trial trial(world_, *engine_, soup_effort, budget_);
    int steady_strides = 0;
    int failures = 0;
    while (trial.time() < longest_quick_run && failures < most_quick_failures &&
           !trial.exhausted()) {
        const std::uint64_t before = trial.population();
        trial.advance(soup_stride);
        steady_strides = trial.population() == before ? steady_strides + 1 : 0;
        if (steady_strides < 2) {
            continue;
        }
        auto ash = ash_of(islands_of(trial.cells()), catalogue_, longest_quick_period);
        if (ash && !first_meeting(*ash, catalogue_.table())) {
            return ash;
        }
        ++failures;
        steady_strides = 0;
    }
    Forecast forecast(trial, catalogue_);
    return forecast.settle() ? std::optional(forecast.ash()) : std::nullopt;
}

} // namespace life
