#include "life/analysis/building/touching_ships.hpp"

#include "life/analysis/objects/forms.hpp"
#include "life/format/library/builtin.hpp"

namespace life {
namespace {

/// Each phase and orientation of those that fly under the cache's rule, the largest first.
std::vector<const Orbit*> common_ships(OrbitCache& orbits, const Budget& budget)
{
    constexpr std::uint64_t period = 4;
    std::vector<const Orbit*> ships;
    for (const char* name : {"hwss", "mwss", "lwss", "glider"}) {
        const World ship = find_builtin(name)->read().world;
        for (const PatternForm& form : forms_of(find_cycle(ship, {}, budget)->phases, {}, budget)) {
            const Orbit* orbit = orbits.orbit_of(cell_list_of(form.piece.cells), period);
            if (orbit != nullptr && orbit->moves()) {
                ships.push_back(orbit);
            }
        }
    }
    std::ranges::stable_sort(ships, std::greater(),
                             [](const Orbit* ship) { return ship->phases.front().size(); });
    return ships;
}

} // namespace

Ash ships_within(const Pattern& cells, OrbitCache& orbits, const Budget& budget)
{
    const std::vector<const Orbit*> ships = common_ships(orbits, budget);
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
