#include "life/analysis/reactions/island_difference.hpp"

#include "life/analysis/reactions/coasting.hpp"

namespace life {

IslandDifference::IslandDifference(const std::vector<Island>& all,
                                   const std::vector<Island>& without, OrbitCache& orbits)
{
    constexpr std::size_t most_cells_to_name = 2000;
    std::vector<Island> islands;
    std::ranges::set_difference(all, without, std::back_inserter(islands), std::less());
    CellList busy_cells;
    for (const Island& island : islands) {
        const Orbit* orbit = island.shape.size() <= most_cells_to_name
                                 ? orbits.orbit_of(island.shape, longest_quick_orbit)
                                 : nullptr;
        if (orbit != nullptr) {
            (orbit->moves() ? ships : stationary).push_back({orbit, island.corner});
            continue;
        }
        for (const ListedCell& cell : island.shape) {
            busy_cells.push_back(cell.moved(island.corner));
        }
    }
    busy = pattern_of(busy_cells);
}

} // namespace life
