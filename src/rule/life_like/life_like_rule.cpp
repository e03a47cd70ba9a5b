#include "life/rule/life_like/life_like_rule.hpp"

#include "life/core/error.hpp"
#include "life/rule/table/rule_tree.hpp"

#include <bit>

namespace life {
namespace {

/// The counts with which some arrangement of neighbours gives a live cell.
NeighbourCounts counts_among(const BlockTable& table, Neighbourhood neighbourhood)
{
    NeighbourCounts counts;
    for (unsigned block = 0; block < table.size(); ++block) {
        if (table[block]) {
            std::uint16_t& list = (block & centre_bit) != 0 ? counts.survival : counts.birth;
            const int neighbours = std::popcount(block & neighbour_bits(neighbourhood));
            list |= static_cast<std::uint16_t>(1U << neighbours);
        }
    }
    return counts;
}

} // namespace

BlockTable table_from(NeighbourCounts counts, Neighbourhood neighbourhood)
{
    BlockTable table;
    for (unsigned block = 0; block < table.size(); ++block) {
        const unsigned list = (block & centre_bit) != 0 ? counts.survival : counts.birth;
        table[block] = ((list >> std::popcount(block & neighbour_bits(neighbourhood))) & 1) != 0;
    }
    return table;
}

std::optional<NeighbourCounts> counts_from(const BlockTable& table, Neighbourhood neighbourhood)
{
    const NeighbourCounts counts = counts_among(table, neighbourhood);
    return table_from(counts, neighbourhood) == table ? std::optional(counts) : std::nullopt;
}

BlockTable LifeLikeRule::stored_table(bool odd_generation) const
{
    if (background() == Background::dead) {
        return table_;
    }
    const bool live_background_now = background() == Background::live || odd_generation;
    const bool live_background_next = background() == Background::live || !odd_generation;
    BlockTable stored;
    for (unsigned block = 0; block < table_.size(); ++block) {
        stored[block] = table_[live_background_now ? 511 - block : block] != live_background_next;
    }
    return stored;
}

bool LifeLikeRule::is_neighbour(Point offset) const
{
    return Rect{}.grown(1).contains(offset) &&
           (table_bit(offset) & neighbour_bits(neighbourhood_)) != 0;
}

Background LifeLikeRule::background() const
{
    if (!table_[0]) {
        return Background::dead;
    }
    return table_[511] ? Background::live : Background::alternating;
}

unsigned LifeLikeRule::next_state(const StateAt& state_at, bool odd_generation) const
{
    const unsigned state = state_at({0, 0});
    unsigned block = state == 1 ? centre_bit : 0;
    for (const Direction& direction : directions) {
        block |= state_at(direction.offset()) == 1 ? table_bit(direction.offset()) : 0;
    }
    return state_after(state, stored_table(odd_generation)[block], states_);
}

std::optional<SurvivalRange> LifeLikeRule::survival_range(bool odd_generation) const
{
    return survival_range_of(counts_among(stored_table(odd_generation), neighbourhood_).survival);
}

const BlockTable* LifeLikeRule::block_table() const
{
    return states_ == 2 && background() == Background::dead ? &table_ : nullptr;
}

std::string_view LifeLikeRule::mutation_obstacle() const
{
    if (decays()) {
        return "a Generations rule, whose cells already age";
    }
    return background() == Background::dead ? "" : "a B0 rule, whose background is alive";
}

std::shared_ptr<const RuleTree> LifeLikeRule::tree() const
{
    if (!decays()) {
        return nullptr;
    }
    // The summary is the block of live cells so far. The centre, last, makes it the result.
    SummarisedRule rule{states_, adjacent_neighbours()};
    rule.inputs.push_back({0, 0});
    rule.add = [&](std::uint64_t block, Point offset, unsigned state) -> std::uint64_t {
        const std::uint64_t with_cell = block | (state == 1 ? table_bit(offset) : 0);
        return offset == Point{} ? state_after(state, table_[with_cell], states_) : with_cell;
    };
    rule.result = [](std::uint64_t state) { return static_cast<unsigned>(state); };
    return std::make_shared<const RuleTree>(tree_of(rule));
}

bool LifeLikeRule::equals(const CellRule& other) const
{
    const auto* rule = dynamic_cast<const LifeLikeRule*>(&other);
    return rule != nullptr && table_ == rule->table_ && neighbourhood_ == rule->neighbourhood_ &&
           states_ == rule->states_;
}

Rule life_like_rule(const BlockTable& table, Neighbourhood neighbourhood, int states)
{
    if (states > 2 && table[0]) {
        throw Error("a Generations rule cannot have B0");
    }
    return Rule(std::make_shared<const LifeLikeRule>(table, neighbourhood, states));
}

} // namespace life
