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

/// The given board and the next few, as far as `later`.
std::vector<Pattern> first_boards(const World& given, const World& later,
                                  const EngineOptions& options, const Budget& budget)
{
    constexpr std::size_t boards_compared = 4;
    Simulation simulation(given, options, full_work_limit(given), budget);
    std::vector<Pattern> boards{given.cells.live()};
    while (boards.size() < boards_compared &&
           given.generation + boards.size() <= later.generation) {
        simulation.advance(1);
        boards.push_back(simulation.cells().live());
    }
    return boards;
}

/// Whether all that the group had within `area`, `age` ticks ago, was alive on the first of the
/// boards, and so on for each. One board would not do, since a seed often holds the cells of what
/// it becomes.
bool was_given(const PlacedOrbit& group, const Rect& area, const Count& age,
               std::span<const Pattern> boards)
{
    // Whole periods are dropped from an age that would take a spaceship off the plane.
    Wide time = -Wide{(age % (group.orbit->period() << 50)).saturated()};
    return std::ranges::all_of(boards, [&](const Pattern& board) {
        return (ash_at({group}, time++).live().cropped(area) - board).empty();
    });
}

/// A piece of an object that lies across a joined edge could pass for another object.
bool touches_joined_edge(const Rect& bounds, const Grid& grid)
{
    return grid.topology != Topology::plane && !grid.area().contains(bounds.grown(island_reach));
}

} // namespace

std::map<std::string, Point> objects_that_arose(const World& given, const World& later,
                                                const std::set<std::string>& wanted,
                                                const EngineOptions& options, const Budget& budget)
{
    OrbitCache orbits(later.rule.on({}), budget);
    const IslandKinds found = peaceful_islands(later, orbits, options, budget);
    const std::vector<SeparateObject> ships = objects_in(found.ships, orbits);
    // These two are worked out only if a wanted object turns up.
    std::vector<Pattern> boards;
    std::optional<std::vector<SeparateObject>> given_ships;

    const auto is_new = [&](const PlacedOrbit& group, const SeparateObject& object) {
        boards = boards.empty() ? first_boards(given, later, options, budget) : boards;
        const bool moves = group.orbit->moves();
        if (was_given(group, moves ? whole_plane : object.bounds.grown(1),
                      later.generation - given.generation, boards)) {
            return false;
        }
        // A given spaceship may have been reflected or have gone round the board, so there must
        // also be more of its kind than before.
        if (moves && !given_ships) {
            given_ships =
                objects_in(peaceful_islands(given, orbits, options, budget).ships, orbits);
        }
        return !moves ||
               std::ranges::count(ships, object.apgcode, &SeparateObject::apgcode) >
                   std::ranges::count(*given_ships, object.apgcode, &SeparateObject::apgcode);
    };
    std::map<std::string, Point> arisen;
    for (const Ash* ash : {&found.stationary, &found.ships}) {
        for (const PlacedOrbit& group : *ash) {
            for (const SeparateObject& object : objects_in({group}, orbits)) {
                if (wanted.contains(object.apgcode) && !arisen.contains(object.apgcode) &&
                    !touches_joined_edge(object.bounds, later.rule.grid) && is_new(group, object)) {
                    arisen[object.apgcode] = object.bounds.centre();
                }
            }
        }
    }
    return arisen;
}

} // namespace life
