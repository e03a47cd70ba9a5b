#include "life/analysis/building/touching_ships.hpp"

#include "life/analysis/settling/common_ships.hpp"

namespace life {

Ash ships_within(const Pattern& cells, OrbitCache& orbits, const Budget& budget)
{
    // The largest go first, since a part of one may have the shape of a glider.
    std::vector<const Orbit*> ships = common_ships(orbits);
    std::ranges::stable_sort(ships, std::greater(),
                             [](const Orbit* ship) { return ship->phases.front().size(); });
    Ash found;
    Pattern left = cells;
    for (const Point first : cell_list_of(cells)) {
        budget.check();
        for (const Orbit* ship : ships) {
            const CellList& shape = ship->phases.front();
            const Point corner = first - shape.front().place();
            if (std::ranges::all_of(shape,
                                    [&](Point cell) { return left.contains(corner + cell); })) {
                found.push_back({ship, corner});
                left = left - ash_at({found.back()}, 0).live();
            }
        }
    }
    return found;
}

} // namespace life
