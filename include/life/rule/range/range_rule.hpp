#pragma once

#include "life/rule/range/range_neighbourhood.hpp"
#include "life/rule/rule.hpp"

namespace life {

/// Includes both ends.
struct SumInterval {
    int least = 0;
    int most = 0;

    friend constexpr auto operator<=>(SumInterval, SumInterval) = default;
};

/// Sorted intervals that neither overlap nor touch.
using SumSet = std::vector<SumInterval>;

/// The same sums as a SumSet, from intervals in any order.
SumSet merged_sums(std::vector<SumInterval> intervals);
bool has_sum(const SumSet& sums, int sum);

/// The sums at which a dead cell is born, and at which a live one survives.
struct RangeSums {
    SumSet birth;
    SumSet survival;

    friend bool operator==(const RangeSums&, const RangeSums&) = default;
};

enum class RangeNotation {
    /// Larger than Life with M0 and with M1: one interval for birth and one for survival.
    without_middle,
    with_middle,
    /// Lists of counts, which leave out the middle.
    hrot,
};

/// The family of rules that go by a sum over the live cells within some range: Larger than Life and
/// HROT. With more states than two, cells decay as under a Generations rule.
class RangeRule final : public CellRule {
public:
    /// `written` has the counts as the rule spells them. See written_middle_weight().
    RangeRule(RangeNeighbourhood neighbourhood, int states, RangeNotation notation,
              RangeSums written);

    const RangeNeighbourhood& neighbourhood() const { return neighbourhood_; }
    /// The written counts as sums of the neighbourhood's weights, without those that cannot occur.
    const RangeSums& sums() const { return sums_; }
    /// As sums(), for stepping a World's cells from an even or an odd generation. Under B0 a World
    /// stores the cells that differ from the background, so these sums never have B0.
    const RangeSums& stored_sums(bool odd_generation) const { return stored_[odd_generation]; }

    std::string name() const override;
    int states() const override { return states_; }
    bool decays() const override { return states_ > 2; }
    int range() const override { return neighbourhood_.range(); }
    bool is_neighbour(Point offset) const override;
    Background background() const override;
    unsigned next_state(const StateAt& state_at, bool odd_generation) const override;
    std::optional<SurvivalRange> survival_range(bool odd_generation) const override;
    std::string_view mutation_obstacle() const override { return "a range rule"; }
    std::string grid_obstacle(const Grid& grid) const override;
    bool equals(const CellRule& other) const override;

private:
    RangeNeighbourhood neighbourhood_;
    int states_;
    RangeNotation notation_;
    RangeSums written_;
    RangeSums sums_;
    std::array<RangeSums, 2> stored_;
};

/// What a live middle cell adds to the written counts: 1 under M1 and otherwise 0, but a weighted
/// neighbourhood always gives its own weight.
int written_middle_weight(const RangeNeighbourhood& neighbourhood, RangeNotation notation);

} // namespace life
