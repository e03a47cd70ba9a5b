#pragma once

#include "life/rule/cell_rule.hpp"
#include "life/rule/grid.hpp"

#include <memory>

namespace life {

/// How cells change, and on what surface. The default is Conway's B3/S23 on the unbounded plane.
/// Cheap to copy.
class Rule {
public:
    static constexpr int max_states = 256;

    Rule() = default;
    explicit Rule(std::shared_ptr<const CellRule> cells) : cells_(std::move(cells)) {}

    Grid grid;

    /// The same rule on another grid.
    Rule on(const Grid& other) const;
    const CellRule& cells() const;
    /// The family's own representation, for the engine that runs it. Null for another family.
    template <class Family>
    const Family* as() const
    {
        return dynamic_cast<const Family*>(&cells());
    }

    /// The canonical spelling, with the grid.
    std::string name() const { return cells().name() + grid.suffix(); }
    int states() const { return cells().states(); }
    int range() const { return cells().range(); }
    bool is_neighbour(Point offset) const { return cells().is_neighbour(offset); }
    Background background() const { return cells().background(); }
    bool alternates() const { return background() == Background::alternating; }
    /// See CellRule::block_table.
    const BlockTable* block_table() const { return cells().block_table(); }
    /// Whether this is B3/S23, on any grid.
    bool is_conway() const { return on({}) == Rule{}; }

    friend bool operator==(const Rule& a, const Rule& b);

private:
    /// Null stands for B3/S23.
    std::shared_ptr<const CellRule> cells_;
};

} // namespace life
