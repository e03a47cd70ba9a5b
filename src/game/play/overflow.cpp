#include "life/game/play/overflow.hpp"

#include "life/analysis/settling/ash.hpp"
#include "life/analysis/settling/settling.hpp"

namespace life {
namespace {

constexpr std::uint64_t most_cells_kept_in_view = 1'000'000;
/// Past either of these it would take too long to pick out the spaceships, and a tenth of the cells
/// may leave the view instead.
constexpr std::uint64_t most_examined_cells = 10'000;
constexpr std::uint64_t most_rim_cells = 2000;
/// These cover the glider and the three standard spaceships.
constexpr Coord rim_width = 8;
constexpr std::uint64_t escaping_period = 4;
constexpr std::size_t escaping_cells = 18;

std::optional<Rect> bounds_without_ships(const Pattern& cells, const Rule& rule)
{
    OrbitCache orbits(rule.on({}), {});
    const IslandKinds kinds(islands_of(cells), orbits, escaping_period, escaping_cells);
    std::optional<Rect> bounds;
    for (const PlacedOrbit& group : kinds.stationary) {
        bounds = hull(bounds, group.bounds_at(0));
    }
    for (const Island& island : kinds.busy) {
        bounds = hull(bounds, island.bounds());
    }
    return bounds;
}

} // namespace

std::optional<Rect> outgrown_area(const World& world, const Rect& visible)
{
    const auto bounds = world.bounds();
    if (!bounds || visible.contains(*bounds) || world.population() > most_cells_kept_in_view) {
        return std::nullopt;
    }
    if (!can_analyse(world) || world.rule.states() > 2) {
        return bounds;
    }
    const Pattern cells = world.cells.occupied();
    const Pattern shown = cells.cropped(visible);
    // The rim reaches into the view, so that a spaceship is whole in it while it crosses the edge.
    const bool has_middle = std::min(visible.width(), visible.height()) > 2 * rim_width;
    const Pattern middle = has_middle ? shown.cropped(visible.grown(-rim_width)) : Pattern();
    if (cells.population() > most_examined_cells ||
        cells.population() > middle.population() + most_rim_cells) {
        return shown.population() * 10 < cells.population() * 9 ? bounds : std::nullopt;
    }
    const auto stays = hull(middle.bounds(), bounds_without_ships(cells - middle, world.rule));
    if (!stays) {
        return bounds;
    }
    return visible.contains(*stays) ? std::nullopt : stays;
}

} // namespace life
