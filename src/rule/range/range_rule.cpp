#include "life/rule/range/range_rule.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// Each sum s becomes `offset` + `sign` * s, and is kept if it is then `possible`.
SumSet moved_sums(const SumSet& sums, int offset, int sign, SumInterval possible)
{
    std::vector<SumInterval> moved;
    for (const SumInterval interval : sums) {
        const auto [least, most] =
            std::minmax({offset + sign * interval.least, offset + sign * interval.most});
        if (least <= possible.most && most >= possible.least) {
            moved.push_back({std::max(least, possible.least), std::min(most, possible.most)});
        }
    }
    return merged_sums(std::move(moved));
}

SumSet other_sums(const SumSet& sums, SumInterval possible)
{
    SumSet others;
    for (const SumInterval interval : sums) {
        if (possible.least < interval.least) {
            others.push_back({possible.least, interval.least - 1});
        }
        possible.least = interval.most + 1;
    }
    if (possible.least <= possible.most) {
        others.push_back(possible);
    }
    return others;
}

std::string hrot_list(const SumSet& sums)
{
    std::string list;
    for (const SumInterval interval : sums) {
        list += (list.empty() ? "" : ",") + std::to_string(interval.least);
        list += interval.most > interval.least ? "-" + std::to_string(interval.most) : "";
    }
    return list;
}

} // namespace

SumSet merged_sums(std::vector<SumInterval> intervals)
{
    std::ranges::sort(intervals);
    SumSet merged;
    for (const SumInterval interval : intervals) {
        if (merged.empty() || interval.least > merged.back().most + 1) {
            merged.push_back(interval);
        }
        merged.back().most = std::max(merged.back().most, interval.most);
    }
    return merged;
}

bool has_sum(const SumSet& sums, int sum)
{
    const auto found = std::ranges::lower_bound(sums, sum, {}, &SumInterval::most);
    return found != sums.end() && found->least <= sum;
}

int written_middle_weight(const RangeNeighbourhood& neighbourhood, RangeNotation notation)
{
    if (neighbourhood.is_weighted()) {
        return neighbourhood.weight({});
    }
    return notation == RangeNotation::with_middle ? 1 : 0;
}

RangeRule::RangeRule(RangeNeighbourhood neighbourhood, int states, RangeNotation notation,
                     RangeSums written)
    : neighbourhood_(std::move(neighbourhood)), states_(states), notation_(notation),
      written_(std::move(written))
{
    const SumInterval possible{neighbourhood_.least_sum(), neighbourhood_.most_sum()};
    const int uncounted =
        neighbourhood_.weight({}) - written_middle_weight(neighbourhood_, notation_);
    sums_ = {moved_sums(written_.birth, 0, 1, possible),
             moved_sums(written_.survival, uncounted, 1, possible)};

    const Background kind = background();
    for (const bool odd : {false, true}) {
        RangeSums& stored = stored_[odd] = sums_;
        if (kind == Background::live || (kind == Background::alternating && odd)) {
            stored = {moved_sums(sums_.survival, neighbourhood_.full_sum(), -1, possible),
                      moved_sums(sums_.birth, neighbourhood_.full_sum(), -1, possible)};
        }
        if (kind == Background::live || (kind == Background::alternating && !odd)) {
            stored = {other_sums(stored.birth, possible), other_sums(stored.survival, possible)};
        }
    }
}

std::string RangeRule::name() const
{
    const std::string& shape = neighbourhood_.spelling();
    if (notation_ == RangeNotation::hrot) {
        return fmt::format("R{},C{},S{},B{}{}", range(), states_, hrot_list(written_.survival),
                           hrot_list(written_.birth), shape == "M" ? "" : ",N" + shape);
    }
    const SumInterval survival = written_.survival.front();
    const SumInterval birth = written_.birth.front();
    return fmt::format("R{},C{},M{:d},S{}..{},B{}..{},N{}", range(), decays() ? states_ : 0,
                       notation_ == RangeNotation::with_middle, survival.least, survival.most,
                       birth.least, birth.most, shape);
}

bool RangeRule::is_neighbour(Point offset) const
{
    return offset != Point{} && neighbourhood_.weight(offset) != 0;
}

Background RangeRule::background() const
{
    if (!has_sum(sums_.birth, 0)) {
        return Background::dead;
    }
    return has_sum(sums_.survival, neighbourhood_.full_sum()) ? Background::live
                                                              : Background::alternating;
}

unsigned RangeRule::next_state(const StateAt& state_at, bool odd_generation) const
{
    int sum = 0;
    for (Coord y = -range(); y <= range(); ++y) {
        for (Coord x = -range(); x <= range(); ++x) {
            const int weight = neighbourhood_.weight({x, y});
            sum += weight != 0 && state_at({x, y}) == 1 ? weight : 0;
        }
    }
    const unsigned state = state_at({});
    const RangeSums& stored = stored_sums(odd_generation);
    return state_after(state, has_sum(state == 1 ? stored.survival : stored.birth, sum), states_);
}

std::optional<SurvivalRange> RangeRule::survival_range(bool odd_generation) const
{
    const SumSet& survival = stored_sums(odd_generation).survival;
    const int middle = neighbourhood_.weight({});
    if (survival.empty() || survival.back().most < middle || neighbourhood_.is_weighted()) {
        return std::nullopt;
    }
    return SurvivalRange{std::max(survival.front().least - middle, 0),
                         survival.back().most - middle};
}

std::string RangeRule::grid_obstacle(const Grid& grid) const
{
    if (grid.topology > Topology::torus || grid.shift_x != 0 || grid.shift_y != 0) {
        return "a range rule runs only on a plane, or on a torus without a shift";
    }
    if (grid.bounded() && std::min(grid.width, grid.height) < Coord{2} * range()) {
        return fmt::format("a rule of range {} needs a board whose sides are {} cells or more",
                           range(), 2 * range());
    }
    return "";
}

bool RangeRule::equals(const CellRule& other) const
{
    const auto* rule = dynamic_cast<const RangeRule*>(&other);
    return rule != nullptr && states_ == rule->states_ && sums_ == rule->sums_ &&
           neighbourhood_ == rule->neighbourhood_;
}

} // namespace life
