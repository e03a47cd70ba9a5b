#include "life/analysis/solving/rule_clauses.hpp"

#include "life/rule/life_like/tables.hpp"

#include <algorithm>
#include <functional>

namespace life {
namespace {

using Ranges = std::vector<CountRange>;

/// Finds the widest ranges of some counts within which every combination is forbidden.
class WidestRanges {
public:
    /// `forbids` is given ranges of one value each.
    WidestRanges(Ranges whole, std::function<bool(const Ranges&)> forbids)
        : whole_(std::move(whole)), ranges_(whole_), forbids_(std::move(forbids))
    {
        std::size_t indexes = 1;
        for (const CountRange& range : whole_) {
            indexes *= static_cast<std::size_t>(range.most + 1) * (range.most + 1);
        }
        known_.resize(indexes);
        visit(0);
    }

    std::vector<Ranges> found;

private:
    std::size_t index() const
    {
        std::size_t index = 0;
        for (std::size_t i = 0; i < whole_.size(); ++i) {
            const int values = whole_[i].most + 1;
            index = (index * values + ranges_[i].most) * values + ranges_[i].least;
        }
        return index;
    }

    bool is_forbidden_with(CountRange& range, CountRange other)
    {
        std::swap(range, other);
        const bool forbidden = is_forbidden();
        range = other;
        return forbidden;
    }

    bool is_forbidden()
    {
        std::optional<bool>& known = known_[index()];
        if (!known) {
            const auto wide = std::ranges::find_if(
                ranges_, [](CountRange range) { return range.least < range.most; });
            known = wide == ranges_.end()
                        ? forbids_(ranges_)
                        : is_forbidden_with(*wide, {wide->least, wide->least}) &&
                              is_forbidden_with(*wide, {wide->least + 1, wide->most});
        }
        return *known;
    }

    bool can_widen()
    {
        for (std::size_t i = 0; i < whole_.size(); ++i) {
            const auto [least, most] = ranges_[i];
            if ((least > 0 && is_forbidden_with(ranges_[i], {least - 1, most})) ||
                (most < whole_[i].most && is_forbidden_with(ranges_[i], {least, most + 1}))) {
                return true;
            }
        }
        return false;
    }

    void visit(std::size_t count)
    {
        if (count == whole_.size()) {
            if (is_forbidden() && !can_widen()) {
                found.push_back(ranges_);
            }
            return;
        }
        for (int least = 0; least <= whole_[count].most; ++least) {
            for (int most = least; most <= whole_[count].most; ++most) {
                ranges_[count] = {least, most};
                visit(count + 1);
            }
        }
    }

    Ranges whole_;
    Ranges ranges_;
    std::function<bool(const Ranges&)> forbids_;
    std::vector<std::optional<bool>> known_;
};

} // namespace

RuleClauses::RuleClauses(const BlockTable& rule) : table(rule)
{
    const auto neighbours_to_live = counts_of_table(table);
    by_number = neighbours_to_live.has_value();
    const auto by_sums = [&](const Ranges& counts) {
        const int alive = counts[2].least;
        if (counts[0].least < alive) {
            return true; // The cell itself is in the two rows.
        }
        const int neighbours = std::min(counts[0].least + counts[1].least - alive, 8);
        return ((*neighbours_to_live)[alive] >> neighbours & 1) != counts[3].least;
    };
    const auto by_cells = [&](const Ranges& cells) {
        unsigned block = 0;
        for (const CountRange& cell : std::span(cells).first(9)) {
            block = block * 2 + cell.least;
        }
        return table[block] != (cells[9].least == 1);
    };
    forbidden = by_number ? WidestRanges({{0, 6}, {0, 3}, {0, 1}, {0, 1}}, by_sums).found
                          : WidestRanges(Ranges(10, {0, 1}), by_cells).found;
    for (const Ranges& ranges : forbidden) {
        const auto [least, most] = ranges.front();
        highest_sum = std::max(highest_sum, most < 6 ? most + 1 : least);
    }
}

const UnaryCount& TickEncoder::row_sum(std::span<const Literal, 3> cells)
{
    const auto [entry, is_new] = row_sums_.try_emplace({cells[0], cells[1], cells[2]});
    if (is_new) {
        const UnaryCount two = formula_.sum(count_of(cells[0]), count_of(cells[1]), 2);
        entry->second = formula_.sum(two, count_of(cells[2]), 3);
    }
    return entry->second;
}

const UnaryCount& TickEncoder::two_rows_sum(std::span<const Literal, 6> cells)
{
    std::array<Literal, 6> key{};
    std::ranges::copy(cells, key.begin());
    const auto [entry, is_new] = two_rows_sums_.try_emplace(key);
    if (is_new) {
        const UnaryCount& upper = row_sum(cells.first<3>());
        entry->second = formula_.sum(upper, row_sum(cells.last<3>()), rule_.highest_sum);
    }
    return entry->second;
}

void TickEncoder::require(std::span<const Literal, 9> cells, bool pairs_upwards, Literal next)
{
    std::vector<UnaryCount> counts;
    if (rule_.by_number) {
        counts = {two_rows_sum(pairs_upwards ? cells.first<6>() : cells.last<6>()),
                  row_sum(pairs_upwards ? cells.last<3>() : cells.first<3>()), count_of(cells[4])};
    } else {
        std::ranges::transform(cells, std::back_inserter(counts), count_of);
    }
    counts.push_back(count_of(next));
    std::vector<Literal> clause;
    for (const Ranges& ranges : rule_.forbidden) {
        clause.clear();
        for (std::size_t i = 0; i < counts.size(); ++i) {
            clause.push_back(-at_least(counts[i], ranges[i].least));
            clause.push_back(at_least(counts[i], ranges[i].most + 1));
        }
        formula_.require_any(clause);
    }
}

} // namespace life
