#include "life/analysis/search/rule_trial.hpp"

#include "life/analysis/objects/statistics.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/rule/life_like/tables.hpp"

#include <fmt/format.h>
#include <random>

namespace life {
namespace {

/// Runs the soup until the limit, and tells whether it passed the limit's population.
bool outgrows(Simulation& soup, const WorkLimit& limit)
{
    constexpr std::uint64_t stride = 32;
    while (!soup.exhausted() && soup.population() > 0) {
        soup.advance(stride);
    }
    return soup.population() > limit.population;
}

/// No soup may outgrow the limit. Most must be changing after a while, and leave something.
bool is_lively(const Rule& rule, const Budget& budget)
{
    constexpr WorkLimit limit{
        .generations = 1024, .cell_generations = UINT64_MAX, .population = 1500};
    constexpr int soups = 6;
    constexpr std::uint64_t a_while = 48;
    constexpr std::uint64_t common_periods = 12;
    Simulation soup({.rule = rule}, {}, limit, budget.silent());
    int dull = 0;
    for (int seed = 0; seed < soups && 2 * dull < soups; ++seed) {
        soup.restart_from({0, random_pattern(Rect::centred(32, 32), 35, seed)});
        soup.advance(a_while);
        const Cells earlier = soup.cells();
        soup.advance(common_periods);
        const bool changes = soup.cells() != earlier;
        if (outgrows(soup, limit)) {
            return false;
        }
        dull += changes && soup.population() > 0 ? 0 : 1;
    }
    return 2 * dull < soups;
}

} // namespace

bool soups_explode(const SearchRequest& request, const Budget& budget)
{
    constexpr WorkLimit limit{
        .generations = 4096, .cell_generations = UINT64_MAX, .population = 10'000};
    constexpr std::uint64_t most_soups = 8;
    // One soup may do so by chance under any rule.
    constexpr std::uint64_t enough = 2;
    const SoupRange range = request.soups_of_shard();
    const std::uint64_t soups = std::min(range.count, most_soups);
    Simulation soup({.rule = request.rule}, request.engine, limit, budget.silent());
    std::uint64_t exploded = 0;
    try {
        for (std::uint64_t index = 0; index < soups && exploded < enough; ++index) {
            soup.restart_from({0, soup_cells({range.seed, range.first + index}, request.symmetry)});
            exploded += outgrows(soup, limit) ? 1 : 0;
        }
    } catch (const Cancelled&) {
        // The search itself will see that too, and hand in what it has.
    }
    return exploded == enough;
}

Rule random_rule(const Rule& present, std::uint64_t seed, const Budget& budget)
{
    // With B0, B1 or B2 nearly every soup explodes, and without B3 none leaves its first bounds.
    constexpr std::uint16_t birth_of_three = 1 << 3;
    constexpr std::uint16_t births_above_three = 0b1'1111'0000;
    constexpr std::uint16_t all_counts = 0b1'1111'1111;
    for (std::mt19937_64 random(seed);;) {
        const auto birth =
            static_cast<std::uint16_t>(birth_of_three | (random() & births_above_three));
        Rule rule = rule_of_counts(birth, static_cast<std::uint16_t>(random() & all_counts));
        if (rule != present.on({}) && is_lively(rule, budget)) {
            return rule;
        }
    }
}

Rule random_rule_keeping(const World& world, std::uint64_t seed, const Budget& budget)
{
    check_followable(world);
    if (!is_life_like(world.rule)) {
        throw Error(
            fmt::format("only a Life-like or Generations rule can be varied, but {} is not one",
                        world.rule.name()));
    }
    // The empty block decides what the background does, and under B0 so does the full one.
    BlockTable used = 1;
    used[511] = world.rule.background() != Background::dead;
    const WorkLimit limit{
        .generations = 2048, .cell_generations = 20'000'000, .population = max_analysed_cells};
    Simulation simulation(world, {}, limit, budget);
    const ListRule list_rule(world.rule);
    find_recurrence(simulation, [&] { used |= blocks_used_by(simulation.world(), list_rule); });
    std::vector<BlockTable> free = transitions_of(world.rule);
    std::erase_if(free,
                  [&](const BlockTable& blocks) { return blocks.none() || (blocks & used).any(); });
    if (free.empty()) {
        throw Error("these cells use every transition of the rule, so they work in no other");
    }
    // Each trial changes fewer transitions, since a rule near a lively one is likelier to be so.
    constexpr std::uint64_t trials = 100;
    std::mt19937_64 random(seed);
    for (std::uint64_t left = trials;; --left) {
        BlockTable changed = free[random() % free.size()];
        for (const BlockTable& blocks : free) {
            changed |= random() % (3 * trials) < left ? blocks : BlockTable();
        }
        Rule rule = with_blocks_flipped(world.rule.on({}), changed);
        if (left == 0 || is_lively(rule, budget)) {
            return rule;
        }
    }
}

} // namespace life
