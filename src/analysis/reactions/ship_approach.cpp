#include "life/analysis/reactions/ship_approach.hpp"

#include "life/analysis/reactions/coasting.hpp"
#include "life/analysis/settling/meeting.hpp"

namespace life {
namespace {

/// So far back that objects with different velocities were more than the plane's width apart.
constexpr Wide long_ago = -(Wide{1} << 80);

} // namespace

ShipApproach::ShipApproach(const World& board, std::span<const PatternForm> forms,
                           std::uint64_t period, const Budget& budget)
    : orbits_(board.rule, budget)
{
    for (const PatternForm& form : forms) {
        ships_.push_back(orbits_.orbit_of(cell_list_of(form.piece.cells), period));
    }
    if (board.rule.grid.bounded() && board.rule.grid.topology != Topology::plane) {
        return;
    }
    const IslandKinds all(islands_of(board.cells, budget), orbits_, longest_quick_orbit,
                          largest_quick_island);
    objects_ = all.stationary;
    // If anything is busy, the board's ships may be newly made, so they are not run backwards.
    if (all.busy.empty()) {
        objects_.insert(objects_.end(), all.ships.begin(), all.ships.end());
    }
    others_ = all.busy;
}

bool ShipApproach::is_clear(std::size_t form, Point corner) const
{
    const PlacedOrbit ship{ships_[form], corner};
    const auto has_met = [&](const PlacedOrbit& object) {
        return first_meeting({ship, object}, orbits_.rule(), long_ago).value_or(0) < 0;
    };
    const auto has_crossed = [&](const Island& island) {
        const auto [first, last] = times_near(ship, island.bounds(), long_ago);
        for (Wide time = first; time <= last && time < 0; ++time) {
            const Rect reach = ship.bounds_at(time).moved(Point{} - island.corner).grown(1);
            if (std::ranges::any_of(island.shape,
                                    [&](Point cell) { return reach.contains(cell); })) {
                return true;
            }
        }
        return false;
    };
    return ship.orbit == nullptr ||
           (std::ranges::none_of(objects_, has_met) && std::ranges::none_of(others_, has_crossed));
}

} // namespace life
