#include "life/rule/rule.hpp"

#include "life/rule/life_like/life_like_rule.hpp"
#include "life/rule/table/rule_tree.hpp"

namespace life {

std::vector<Point> CellRule::adjacent_neighbours() const
{
    std::vector<Point> offsets;
    for (const Direction& direction : directions) {
        if (is_neighbour(direction.offset())) {
            offsets.push_back(direction.offset());
        }
    }
    return offsets;
}

unsigned CellRule::next_state(const StateAt& state_at, bool /*odd_generation*/) const
{
    return tree()->next_state(state_at);
}

Rule Rule::on(const Grid& other) const
{
    Rule moved = *this;
    moved.grid = other;
    return moved;
}

const CellRule& Rule::cells() const
{
    static const LifeLikeRule conway(table_from(conway_counts));
    return cells_ ? *cells_ : conway;
}

bool operator==(const Rule& a, const Rule& b)
{
    return a.grid == b.grid && (a.cells_ == b.cells_ || a.cells().equals(b.cells()));
}

} // namespace life
