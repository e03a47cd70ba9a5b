#pragma once

#include "life/core/geometry.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// The named shapes that may follow a range rule's N. The other two, @ and W, take digits.
constexpr std::string_view range_shape_letters = "MNC2BD+X*#HA3";

/// A square of weights. A cell's next state depends on the total weight of the live cells in it.
///
/// A named shape includes the centre wherever its formula does, even if the rule does not count it,
/// because rows without a hole are quicker to sum. RangeRule::sums() allows for that.
class RangeNeighbourhood {
public:
    static constexpr int max_range = 500;

    /// `letter` is one of range_shape_letters.
    RangeNeighbourhood(int range, char letter);
    /// `weights` go row by row. `spelling` is what follows the N.
    RangeNeighbourhood(int range, std::vector<std::int8_t> weights, std::string spelling);

    int range() const { return range_; }
    /// 0 outside the square.
    int weight(Point offset) const
    {
        const bool inside = std::max(std::abs(offset.x), std::abs(offset.y)) <= range_;
        return inside ? weights_[(offset.y + range_) * (2 * range_ + 1) + offset.x + range_] : 0;
    }
    const std::string& spelling() const { return spelling_; }
    bool is_weighted() const { return spelling_.starts_with('W'); }

    int least_sum() const { return least_sum_; }
    int most_sum() const { return most_sum_; }
    /// The sum when every cell is live.
    int full_sum() const { return least_sum_ + most_sum_; }
    int heaviest_weight() const { return heaviest_weight_; }

    friend bool operator==(const RangeNeighbourhood&, const RangeNeighbourhood&) = default;

private:
    int range_;
    std::string spelling_;
    std::vector<std::int8_t> weights_;
    int least_sum_ = 0;
    int most_sum_ = 0;
    int heaviest_weight_ = 0;
};

} // namespace life
