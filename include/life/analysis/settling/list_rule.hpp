#pragma once

#include "life/analysis/settling/cell_list.hpp"
#include "life/engine/engine.hpp"

namespace life {

/// Under a rule of range 1, cells that are at most this far apart have a neighbour in common.
constexpr Coord island_reach = 2;
/// The same under any rule.
inline Coord reach_of(const Rule& rule) { return island_reach * rule.range(); }

/// A rule in the form in which lists of cells are stepped, on the unbounded plane. A Life-like rule
/// is stepped by its table. Any other is left to an engine, so only one thread at a time may use
/// it.
///
/// Where B0 makes the background alternate, analysis puts the cells of odd generations in state 2.
/// Cells alone then decide their future, as under any other rule.
class ListRule {
public:
    /// `table` must not have B0.
    ListRule(const BlockTable& table) : tables_{table, table} {}
    explicit ListRule(const Rule& rule);

    /// The table that takes these cells to their next generation, under a Life-like rule.
    const BlockTable& table_for(const CellList& cells) const { return tables_[is_odd(cells)]; }
    bool is_odd(const CellList& cells) const
    {
        return alternates_ && !cells.empty() && cells.front().state == 2;
    }
    bool is_dying(const ListedCell& cell) const { return cell.state > 1 && !alternates_; }
    unsigned states() const { return states_; }
    int range() const { return other_ ? other_->range() : 1; }
    Coord reach() const { return island_reach * range(); }

    CellList stepped(const CellList& cells) const;
    /// The 3 by 3 blocks that decide the next generation of these cells, under a Life-like rule.
    BlockTable blocks_in(const CellList& cells) const;

private:
    std::array<BlockTable, 2> tables_;
    unsigned states_ = 2;
    bool alternates_ = false;
    /// A rule of another family, and the engine that steps it.
    std::optional<Rule> other_;
    std::shared_ptr<Engine> engine_;
};

/// The next generation of cells that are as cells_with_parity gives them. It loads the engine.
CellList stepped_by(Engine& engine, const Rule& rule, const CellList& cells);

/// Each place that is on or beside one of the cells, in reading order.
std::vector<Point> places_around(const CellList& cells);

/// The world's cells, in state 2 if its background alternates and its generation is odd.
Cells cells_with_parity(const World& world);

} // namespace life
