#pragma once

#include "life/analysis/settling/cell_list.hpp"
#include "life/world/world.hpp"

namespace life {

/// A Life-like rule in the form in which lists of cells are stepped, on the unbounded plane.
///
/// Where B0 makes the background alternate, analysis puts the cells of odd generations in state 2.
/// Cells alone then decide their future, as under any other rule.
class ListRule {
public:
    /// `table` must not have B0.
    ListRule(const BlockTable& table) : tables_{table, table} {}
    /// `rule` must be of the Life-like family.
    explicit ListRule(const Rule& rule);

    /// The table that takes these cells to their next generation.
    const BlockTable& table_for(const CellList& cells) const { return tables_[is_odd(cells)]; }
    bool is_odd(const CellList& cells) const
    {
        return alternates_ && !cells.empty() && cells.front().state == 2;
    }
    bool is_dying(const ListedCell& cell) const { return cell.state > 1 && !alternates_; }
    unsigned states() const { return states_; }

    CellList stepped(const CellList& cells) const;
    /// The 3 by 3 blocks that decide the next generation of these cells.
    BlockTable blocks_in(const CellList& cells) const;

private:
    std::array<BlockTable, 2> tables_;
    unsigned states_ = 2;
    bool alternates_ = false;
};

/// Each place that is on or beside one of the cells, in reading order.
std::vector<Point> places_around(const CellList& cells);

/// The world's cells, in state 2 if its background alternates and its generation is odd.
Cells cells_with_parity(const World& world);

} // namespace life
