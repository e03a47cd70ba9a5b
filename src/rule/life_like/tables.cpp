#include "life/rule/life_like/tables.hpp"

#include "life/rule/life_like/life_like_rule.hpp"
#include "life/rule/life_like/notation.hpp"

#include <vector>

namespace life {

std::vector<BlockTable> transitions_of(const Rule& rule)
{
    const LifeLikeRule& own = *rule.as<LifeLikeRule>();
    const unsigned mask = neighbour_bits(own.neighbourhood()) | centre_bit;
    if (own.neighbourhood() == Neighbourhood::moore && !own.name().starts_with("MAP")) {
        std::vector<BlockTable> shapes;
        for (int count = 1; count < 8; ++count) {
            for (const char letter : hensel_letters(count)) {
                shapes.push_back(hensel_blocks(count, letter));
                shapes.push_back(shapes.back() << centre_bit);
            }
        }
        for (const unsigned block : {0U, centre_bit, mask - centre_bit, mask}) {
            shapes.push_back(BlockTable().set(block));
        }
        return shapes;
    }
    const bool by_counts = counts_from(own.table(), own.neighbourhood()).has_value();
    std::vector<BlockTable> groups(512);
    for (unsigned block = 0; block < 512; ++block) {
        const unsigned seen = block & mask;
        groups[by_counts ? (seen & centre_bit) + std::popcount(seen) : seen].set(block);
    }
    return groups;
}

Rule with_blocks_flipped(const Rule& rule, const BlockTable& blocks)
{
    const LifeLikeRule& own = *rule.as<LifeLikeRule>();
    return life_like_rule(own.table() ^ blocks, own.neighbourhood(), own.states()).on(rule.grid);
}

Rule rule_of_counts(std::uint16_t birth, std::uint16_t survival)
{
    return life_like_rule(table_from({birth, survival}));
}

bool is_life_like(const Rule& rule) { return rule.as<LifeLikeRule>() != nullptr; }

std::array<BlockTable, 2> stored_tables(const Rule& rule)
{
    const LifeLikeRule& own = *rule.as<LifeLikeRule>();
    return {own.stored_table(false), own.stored_table(true)};
}

std::optional<std::array<std::uint16_t, 2>> counts_of_table(const BlockTable& table)
{
    const auto counts = counts_from(table, Neighbourhood::moore);
    return counts ? std::optional(std::array{counts->birth, counts->survival}) : std::nullopt;
}

std::pair<Rule, Rule> rules_that_agree(const Rule& rule, const BlockTable& blocks)
{
    const LifeLikeRule& own = *rule.as<LifeLikeRule>();
    BlockTable free;
    for (const BlockTable& transition : transitions_of(rule)) {
        free |= (transition & blocks).any() ? BlockTable() : transition;
    }
    return {with_blocks_flipped(rule, free & own.table()),
            with_blocks_flipped(rule, free & ~own.table())};
}

} // namespace life
