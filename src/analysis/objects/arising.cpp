#include "life/analysis/objects/arising.hpp"

#include "life/analysis/settling/simulation.hpp"

namespace life {
namespace {

/// Long enough for the two halves of a pentadecathlon to meet, and short enough that the gliders of
/// a gun's stream stay apart.
constexpr std::uint64_t peaceful_ticks = 6;
constexpr std::uint64_t longest_peaceful_period = 16;
constexpr std::size_t largest_peaceful_group = 200;

/// The periodic groups of cells that nothing else comes near for a while.
IslandKinds peaceful_islands(const World& world, OrbitCache& orbits, const EngineOptions& options,
                             const Budget& budget)
{
    Simulation simulation(world, options, full_work_limit(world), budget);
    const Pattern trail = trail_of(simulation, peaceful_ticks);
    return {islands_along(world.cells, trail, budget), orbits, longest_peaceful_period,
            largest_peaceful_group};
}

/// Whether all the cells that the group had within `area`, `age` ticks ago, were alive in `given`.
bool was_given(const PlacedOrbit& group, const Rect& area, const Count& age, const World& given)
{
    // Whole periods are dropped from an age that would take a spaceship off the plane.
    const std::uint64_t ticks = (age % (group.orbit->period() << 50)).saturated();
    return (ash_at({group}, -Wide{ticks}).live().cropped(area) - given.cells.live()).empty();
}

/// A piece of an object that lies across a joined edge could pass for another object.
bool touches_joined_edge(const Rect& bounds, const Grid& grid)
{
    return grid.topology != Topology::plane && !grid.area().contains(bounds.grown(island_reach));
}

} // namespace

std::set<std::string> objects_that_arose(const World& given, const World& later,
                                         const std::set<std::string>& wanted,
                                         const EngineOptions& options, const Budget& budget)
{
    OrbitCache orbits(later.rule.on({}), budget);
    const IslandKinds found = peaceful_islands(later, orbits, options, budget);
    const Count age = later.generation - given.generation;
    std::set<std::string> arisen;
    const auto look_at = [&](const PlacedOrbit& group, const auto& is_new) {
        for (const auto& [apgcode, bounds] : objects_in({group}, orbits)) {
            if (wanted.contains(apgcode) && !arisen.contains(apgcode) &&
                !touches_joined_edge(bounds, later.rule.grid) && is_new(apgcode, bounds)) {
                arisen.insert(apgcode);
            }
        }
    };
    for (const PlacedOrbit& group : found.stationary) {
        look_at(group, [&](const std::string&, const Rect& bounds) {
            return !was_given(group, bounds.grown(1), age, given);
        });
    }
    // A given spaceship may have been reflected or have gone round the board, so there must also be
    // more of its kind than before.
    std::optional<std::vector<SeparateObject>> given_ships;
    const std::vector<SeparateObject> ships = objects_in(found.ships, orbits);
    for (const PlacedOrbit& group : found.ships) {
        look_at(group, [&](const std::string& apgcode, const Rect&) {
            if (!given_ships) {
                given_ships =
                    objects_in(peaceful_islands(given, orbits, options, budget).ships, orbits);
            }
            return !was_given(group, whole_plane, age, given) &&
                   std::ranges::count(ships, apgcode, &SeparateObject::apgcode) >
                       std::ranges::count(*given_ships, apgcode, &SeparateObject::apgcode);
        });
    }
    return arisen;
}

} // namespace life
