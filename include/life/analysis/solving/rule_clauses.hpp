#pragma once

#include "life/analysis/solving/formula.hpp"
#include "life/rule/block_table.hpp"

#include <boost/container_hash/hash.hpp>
#include <unordered_map>

namespace life {

/// The least and the most that one count may be, for a clause to apply.
struct CountRange {
    int least;
    int most;
};

/// A rule, as the combinations of counts that cannot occur at a cell.
///
/// If the rule goes by the number of neighbours, there are four counts: the cell's row together
/// with the row on one side, the row on the other side, the cell, and the cell one tick later. Two
/// cells share the first of these, and that makes the solver several times as fast. For any other
/// rule, each of the nine cells is a count, and the later cell is a tenth.
struct RuleClauses {
    explicit RuleClauses(const BlockTable& rule);

    BlockTable table;
    bool by_number = false;
    /// Each has one range for each count.
    std::vector<std::vector<CountRange>> forbidden;
    /// The rule treats all sums of two rows from this one up alike.
    int highest_sum = 0;
};

/// Adds a rule's clauses to a formula, cell by cell.
class TickEncoder {
public:
    /// Both must outlive this.
    TickEncoder(const RuleClauses& rule, Formula& formula) : rule_(rule), formula_(formula) {}

    /// Requires that the middle one of these cells, in reading order, becomes `next`.
    /// `pairs_upwards` must alternate from row to row for cells to share their sums.
    void require(std::span<const Literal, 9> cells, bool pairs_upwards, Literal next);

private:
    template <std::size_t size>
    using Sums = std::unordered_map<std::array<Literal, size>, UnaryCount,
                                    boost::hash<std::array<Literal, size>>>;

    const UnaryCount& row_sum(std::span<const Literal, 3> cells);
    const UnaryCount& two_rows_sum(std::span<const Literal, 6> cells);

    const RuleClauses& rule_;
    Formula& formula_;
    Sums<3> row_sums_;
    Sums<6> two_rows_sums_;
};

} // namespace life
