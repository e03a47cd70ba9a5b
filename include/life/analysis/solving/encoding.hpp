#pragma once

#include "life/analysis/settling/cell_list.hpp"
#include "life/analysis/solving/problem.hpp"
#include "life/analysis/solving/rule_clauses.hpp"

#include <functional>

namespace life {

/// A problem as a formula, with one variable for each open cell of each generation.
class Encoding {
public:
    /// The problem must outlive this.
    Encoding(const SolverProblem& problem, const Grid& grid, const RuleClauses& rule);

    const Formula& formula() const { return formula_; }
    /// A cell that breaks the rule whatever the solver decides, since no open cell touches it.
    const std::optional<Point>& hopeless_cell() const { return hopeless_cell_; }

    /// Requires that the first generation has fewer cells than these, which include its given ones.
    /// No call may allow more than the first did.
    void require_fewer_than(const Pattern& cells);
    SolvedPhases decode(const std::function<bool(Literal)>& is_true) const;

private:
    Literal own_cell(std::size_t tick, Point cell) const;
    /// With the bystanders, and across the grid's edges.
    Literal cell_seen_at(std::size_t tick, Point place, const Pattern& bystanders) const;
    void require_tick(TickEncoder& encoder, std::size_t tick, const Pattern& cells);
    void require_bystanders_undisturbed(TickEncoder& encoder);
    void require_exact_period();
    UnaryCount count_in(std::span<ListedCell> cells, int most);

    const SolverProblem& problem_;
    Grid grid_;
    const RuleClauses& rule_;
    Formula formula_;
    std::vector<std::unordered_map<Point, Literal, PointHash>> variables_;
    std::optional<Point> hopeless_cell_;
    /// Of the first generation's open cells.
    std::optional<UnaryCount> population_;
};

} // namespace life
