#include "life/analysis/solving/encoding.hpp"

#include "life/core/pattern/builder.hpp"

namespace life {

Encoding::Encoding(const SolverProblem& problem, const Grid& grid, const RuleClauses& rule)
    : problem_(problem), grid_(grid), rule_(rule)
{
    for (const GivenCells& given : problem.generations) {
        auto& variables = variables_.emplace_back();
        for (const Point cell : cell_list_of(given.open)) {
            variables[cell] = formula_.new_variable();
        }
    }
    TickEncoder encoder(rule, formula_);
    for (std::size_t tick = 0; tick < problem.ticks(); ++tick) {
        require_tick(encoder, tick, problem.checked);
    }
    require_bystanders_undisturbed(encoder);
    if (problem.repeats) {
        require_exact_period();
    }
}

Literal Encoding::own_cell(std::size_t tick, Point cell) const
{
    const std::size_t phase = tick % variables_.size();
    if (const auto open = variables_[phase].find(cell); open != variables_[phase].end()) {
        return open->second;
    }
    return problem_.generations[phase].live.contains(cell) ? always : never;
}

Literal Encoding::cell_seen_at(std::size_t tick, Point place, const Pattern& bystanders) const
{
    const auto cell = grid_.cell_at(place);
    if (!cell) {
        return never;
    }
    return bystanders.contains(*cell) ? always : own_cell(tick, *cell);
}

void Encoding::require_tick(TickEncoder& encoder, std::size_t tick, const Pattern& cells)
{
    const auto [before, after] = problem_.bystanders_at(tick);
    const CellList list = cell_list_of(cells);
    for (const Point cell : list) {
        std::array<Literal, 9> block{};
        unsigned live_bits = 0;
        for (int i = 0; i < 9; ++i) {
            block[i] = cell_seen_at(tick, cell + Point{i % 3 - 1, i / 3 - 1}, before);
            live_bits = live_bits * 2 + (block[i] == always ? 1 : 0);
        }
        const Literal next = cell_seen_at(tick + 1, cell, after);
        if (!std::ranges::all_of(block, is_known)) {
            encoder.require(block, (cell.y - list.front().y) % 2 == 0, next);
            continue;
        }
        const Literal follows = rule_.table[live_bits] ? next : -next;
        formula_.require_any({follows});
        if (follows == never && !hopeless_cell_) {
            hopeless_cell_ = cell;
        }
    }
}

void Encoding::require_bystanders_undisturbed(TickEncoder& encoder)
{
    const std::vector<BystanderTick>& bystanders = problem_.bystanders;
    if (bystanders.empty()) {
        return;
    }
    const Pattern in_reach = with_neighbours(problem_.checked, grid_);
    Pattern trail;
    const auto keep_clear = [&](std::size_t tick, const Pattern& cells) {
        const Pattern near = cells & in_reach;
        trail = trail | near;
        for (const Point cell : cell_list_of(near)) {
            formula_.require_any({-own_cell(tick, cell)});
        }
    };
    keep_clear(0, bystanders.front().before);
    for (std::size_t tick = 0; tick < bystanders.size(); ++tick) {
        keep_clear(tick + 1, bystanders[tick].after);
    }
    // After one period the own cells repeat, so the rule needs checking only near the bystanders.
    const Pattern affected = with_neighbours(trail, grid_) & problem_.checked;
    for (std::size_t tick = problem_.ticks(); tick < bystanders.size(); ++tick) {
        require_tick(encoder, tick, affected);
    }
}

void Encoding::require_exact_period()
{
    const std::size_t period = problem_.ticks();
    const GivenCells& first = problem_.generations.front();
    if (first.live.empty()) {
        std::vector<Literal> any_alive;
        for (const Point cell : cell_list_of(first.open)) {
            any_alive.push_back(own_cell(0, cell));
        }
        formula_.require_any(any_alive);
    }
    for (std::size_t shorter = 1; shorter < period; ++shorter) {
        if (period % shorter != 0) {
            continue;
        }
        const GivenCells& later = problem_.generations[shorter];
        std::vector<Literal> any_differs;
        for (const Point cell : cell_list_of(first.open | later.open | (first.live ^ later.live))) {
            const Literal differs = any_differs.emplace_back(formula_.new_variable());
            formula_.require_any({-differs, own_cell(0, cell), own_cell(shorter, cell)});
            formula_.require_any({-differs, -own_cell(0, cell), -own_cell(shorter, cell)});
        }
        formula_.require_any(any_differs);
    }
}

/// Sums the two halves of the cells' area. The solver then learns how many cells each region needs.
UnaryCount Encoding::count_in(std::span<ListedCell> cells, int most)
{
    if (cells.size() <= 1) {
        return cells.empty() ? UnaryCount{} : count_of(own_cell(0, cells.front()));
    }
    Rect area = Rect::between(cells.front(), cells.front());
    for (const Point cell : cells) {
        area = hull(area, Rect::between(cell, cell));
    }
    const Point middle = area.centre();
    const auto second_half = std::ranges::partition(cells, [&](Point cell) {
        return area.width() > area.height() ? cell.x < middle.x : cell.y < middle.y;
    });
    const UnaryCount first = count_in(cells.first(cells.size() - second_half.size()), most);
    return formula_.sum(first, count_in(second_half, most), most, Formula::Fit::loose);
}

void Encoding::require_fewer_than(const Pattern& cells)
{
    const GivenCells& first = problem_.generations.front();
    const auto too_many = static_cast<int>((cells - first.live).population().saturated());
    if (!population_) {
        CellList open = cell_list_of(first.open);
        population_ = count_in(open, too_many);
    }
    formula_.require_any({-at_least(*population_, too_many)});
}

SolvedPhases Encoding::decode(const std::function<bool(Literal)>& is_true) const
{
    SolvedPhases phases;
    for (std::size_t tick = 0; tick < variables_.size(); ++tick) {
        PatternBuilder chosen;
        for (const auto& [cell, variable] : variables_[tick]) {
            if (is_true(variable)) {
                chosen.add_cell(cell);
            }
        }
        phases.push_back(problem_.generations[tick].live | chosen.build());
    }
    return phases;
}

} // namespace life
