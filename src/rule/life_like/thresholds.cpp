#include "life/rule/life_like/thresholds.hpp"

#include "life/core/error.hpp"
#include "life/rule/life_like/life_like_rule.hpp"
#include "life/rule/table/marked_rule.hpp"

#include <fmt/format.h>

#include <bit>

namespace life {
namespace {

// Masks for the two halves of a rule's table: a dead centre, and a live one.
constexpr NeighbourCounts any_birth{.birth = 511};
constexpr NeighbourCounts any_survival{.survival = 511};

/// The neighbour counts of that half, as bits. 0 if it depends on the neighbours' arrangement.
unsigned counts_in_half(const Rule& rule, NeighbourCounts half)
{
    const Rule plain = plain_rule(rule);
    const auto* family = plain.as<LifeLikeRule>();
    if (family == nullptr) {
        return 0;
    }
    const NeighbourCounts counts =
        counts_from(family->table() & table_from(half), family->neighbourhood())
            .value_or(NeighbourCounts{});
    return counts.birth | counts.survival;
}

void set_range_in_half(Rule& rule, NeighbourCounts half, int least, int most)
{
    const auto* family = rule.as<LifeLikeRule>();
    if (family == nullptr) {
        throw Error(fmt::format("birth, min and max have no meaning under {}, which is not a rule "
                                "of up to eight live neighbours",
                                rule.on({}).name()));
    }
    const Neighbourhood neighbourhood = family->neighbourhood();
    const int neighbours = std::popcount(neighbour_bits(neighbourhood));
    if (most > neighbours) {
        throw Error(fmt::format(
            "expected a count from 0 to {0}: this rule's cells have {0} neighbours", neighbours));
    }
    const auto counts = static_cast<std::uint16_t>((2U << most) - (1U << least));
    const BlockTable mask = table_from(half);
    const BlockTable table =
        (family->table() & ~mask) | (table_from({counts, counts}, neighbourhood) & mask);
    rule = life_like_rule(table, neighbourhood, family->states()).on(rule.grid);
}

} // namespace

std::optional<int> birth_count(const Rule& rule)
{
    const unsigned counts = counts_in_half(rule, any_birth);
    return std::has_single_bit(counts) ? std::optional(std::countr_zero(counts)) : std::nullopt;
}

std::optional<int> least_survival(const Rule& rule)
{
    const unsigned counts = counts_in_half(rule, any_survival);
    return counts != 0 ? std::optional(std::countr_zero(counts)) : std::nullopt;
}

std::optional<int> most_survival(const Rule& rule)
{
    const unsigned counts = counts_in_half(rule, any_survival);
    return counts != 0 ? std::optional(static_cast<int>(std::bit_width(counts)) - 1) : std::nullopt;
}

void set_birth_count(Rule& rule, int count) { set_range_in_half(rule, any_birth, count, count); }

void set_least_survival(Rule& rule, int least)
{
    const int most = most_survival(rule).value_or(least);
    if (least > most) {
        throw Error(fmt::format("min cannot be above max: expected a count from 0 to {}", most));
    }
    set_range_in_half(rule, any_survival, least, most);
}

void set_most_survival(Rule& rule, int most)
{
    const int least = least_survival(rule).value_or(most);
    if (most < least) {
        throw Error(fmt::format("max cannot be below min: expected a count from {} to 8", least));
    }
    set_range_in_half(rule, any_survival, least, most);
}

} // namespace life
