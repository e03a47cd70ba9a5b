#pragma once

#include "life/rule/rule.hpp"

#include <cstdint>

namespace life {

enum class Neighbourhood { moore, hexagonal, von_neumann };

/// The bits of a BlockTable index that count as neighbours.
constexpr unsigned neighbour_bits(Neighbourhood neighbourhood)
{
    switch (neighbourhood) {
    case Neighbourhood::hexagonal:
        return 0b110'101'011;
    case Neighbourhood::von_neumann:
        return 0b010'101'010;
    default:
        return 0b111'101'111;
    }
}

/// Bit n is set if n live neighbours give birth, or let a cell survive.
struct NeighbourCounts {
    std::uint16_t birth = 0;
    std::uint16_t survival = 0;

    friend constexpr bool operator==(NeighbourCounts, NeighbourCounts) = default;
};

constexpr NeighbourCounts conway_counts{0b1000, 0b1100};

BlockTable table_from(NeighbourCounts counts, Neighbourhood neighbourhood = Neighbourhood::moore);
/// The counts that give this table, if it depends on nothing but counts.
std::optional<NeighbourCounts> counts_from(const BlockTable& table, Neighbourhood neighbourhood);

/// The family of rules that go by which cells of a 3 by 3 block are live. With more states than two
/// it is a Generations rule: a cell that fails to survive passes through 2, 3, ... before it dies.
class LifeLikeRule final : public CellRule {
public:
    explicit LifeLikeRule(const BlockTable& table,
                          Neighbourhood neighbourhood = Neighbourhood::moore, int states = 2)
        : table_(table), neighbourhood_(neighbourhood), states_(states)
    {
    }

    const BlockTable& table() const { return table_; }
    Neighbourhood neighbourhood() const { return neighbourhood_; }
    /// The table for stepping a World's cells from an even or an odd generation. Under B0 a World
    /// stores the cells that differ from the background, so this table never has B0.
    BlockTable stored_table(bool odd_generation) const;

    std::string name() const override;
    int states() const override { return states_; }
    bool decays() const override { return states_ > 2; }
    bool is_neighbour(Point offset) const override;
    Background background() const override;
    unsigned next_state(const StateAt& state_at, bool odd_generation) const override;
    std::optional<SurvivalRange> survival_range(bool odd_generation) const override;
    const BlockTable* block_table() const override;
    std::string_view mutation_obstacle() const override;
    /// Built anew for each call.
    std::shared_ptr<const RuleTree> tree() const override;
    bool equals(const CellRule& other) const override;

private:
    BlockTable table_;
    Neighbourhood neighbourhood_;
    int states_;
};

/// On the unbounded plane. Throws Error for a Generations rule with B0.
Rule life_like_rule(const BlockTable& table, Neighbourhood neighbourhood = Neighbourhood::moore,
                    int states = 2);

} // namespace life
