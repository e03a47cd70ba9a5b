#include "life/game/play/overflow.hpp"

#include "life/analysis/settling/ash.hpp"
#include "life/analysis/settling/settling.hpp"

namespace life {
namespace {

constexpr std::uint64_t most_cells_kept_in_view = 1'000'000;
/// With more cells than this, in all or in the rim, picking out the spaceships is too slow. The
/// view then widens once a tenth of the cells are outside it.
constexpr std::uint64_t most_examined_cells = 10'000;
constexpr std::uint64_t most_rim_cells = 2000;
/// These cover the glider and the three standard spaceships.
constexpr Coord rim_width = 8;
constexpr std::uint64_t escaping_period = 4;
constexpr std::size_t escaping_cells = 18;

} // namespace

std::optional<Rect> outgrown_area(const World& world, const Rect& visible)
{
    const auto bounds = world.bounds();
    if (!bounds || visible.contains(*bounds) || world.population() > most_cells_kept_in_view) {
        return std::nullopt;
    }
    if (!can_analyse_quickly(world) || world.rule.states() > 2) {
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
    OrbitCache orbits(world.rule.on({}), {});
    const IslandKinds kinds(islands_of(cells - middle), orbits, escaping_period, escaping_cells);
    const auto stays = (cells - ash_at(kinds.ships, 0).live()).bounds();
    if (!stays) {
        return bounds;
    }
    return visible.contains(*stays) ? std::nullopt : stays;
}

} // namespace life
