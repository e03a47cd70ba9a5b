#include "life/analysis/building/lanes.hpp"

#include "life/analysis/objects/forms.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/analysis/settling/simulation.hpp"
#include "life/format/library/builtin.hpp"
#include "life/format/patterns/apgcode.hpp"
#include "life/world/markings.hpp"

#include <numeric>

namespace life {
namespace {

// The screen waits while a selection is described, so these are small.
constexpr std::uint64_t most_described_cells = 600;
constexpr std::uint64_t longest_described_period = 48;
constexpr int longest_described_range = 10;

/// A quick test, which spares running each island of a soup or of an explosion.
bool could_be_two_ships(World world)
{
    constexpr std::uint64_t longest_side = 128;
    constexpr Coord farthest_flight = 2 * longest_described_period * longest_described_range;
    const auto groups = islands_of(world.cells, {}, 4 * reach_of(world.rule));
    const auto is_small = [](const Island& group) {
        return group.bounds().longer_side() <= longest_side;
    };
    if (groups.empty() || groups.size() > 2 || !std::ranges::all_of(groups, is_small) ||
        !whole_plane.grown(-farthest_flight).contains(*world.bounds())) {
        return false;
    }
    world.rule.grid = {};
    const WorkLimit limit{longest_described_period, UINT64_MAX,
                          2 * world.population().saturated() + most_described_cells};
    Simulation simulation(world, {}, limit, {});
    while (!simulation.exhausted()) {
        simulation.advance(1);
    }
    return simulation.population() <= limit.population;
}

/// Of the two ways along a line, the one that goes south, or else west, counts as forwards.
bool flies_forwards(Point shift) { return shift.y > 0 || (shift.y == 0 && shift.x < 0); }

/// The sum of two opposite corners of each phase. A ship's line goes through their mean.
Point sum_of_corners(const Orbit& orbit)
{
    Point sum;
    for (const CellList& phase : orbit.phases) {
        sum = sum + bounds_of(phase).top_left() + bounds_of(phase).bottom_right();
    }
    return sum;
}

std::optional<Coord> phase_of(const Orbit& orbit, const std::string& name, const Rule& rule)
{
    if (!can_analyse({.rule = rule}) || rule.alternates()) {
        return std::nullopt;
    }
    const ListRule list_rule(rule);
    const BuiltinPattern* listed = name.empty() ? nullptr : find_builtin(name);
    CellList shape = cell_list_of(
        listed != nullptr ? listed->read().world.cells
                          : decode_apgcode(apgcode_of(orbit.phases, true, list_rule), rule));
    std::vector<Cells> phases;
    for (; phases.size() < orbit.period() && !shape.empty(); shape = list_rule.stepped(shape)) {
        phases.push_back(cells_of(shape));
    }
    const Cells now = cells_of(orbit.phases.front());
    for (const PatternForm& form : forms_of(phases, rule, {})) {
        if (form.piece.cells == now) {
            return form.phase;
        }
    }
    return std::nullopt;
}

} // namespace

int ShipTrack::colour() const
{
    // A glider's axis lies between two diagonals, and its leading cell is always on the same side
    // of it as it flies. So that cell is on the lane's own diagonal one way, and on the next the
    // other way.
    return static_cast<int>((lane + (flies_forwards(shift) ? 0 : 1)) & 1);
}

Wide lane_of(const PlacedOrbit& ship)
{
    const Point shift = ship.orbit->shift;
    const Coord step = std::gcd(shift.x, shift.y) * (flies_forwards(shift) ? 1 : -1);
    const auto across = [&](Point cell) {
        return Wide{cell.x} * (shift.y / step) - Wide{cell.y} * (shift.x / step);
    };
    return across(ship.corner) +
           divide_down(across(sum_of_corners(*ship.orbit)), 2 * ship.orbit->period());
}

ShipTrack track_of(const PlacedOrbit& ship, const Rule& rule)
{
    const Orbit& orbit = *ship.orbit;
    const auto period = static_cast<Coord>(orbit.period());
    const Point sum = sum_of_corners(orbit);
    const auto middle = [&](Coord total, Coord shift) {
        return static_cast<double>(total - shift * (period - 1)) / static_cast<double>(2 * period);
    };
    const std::string name = orbit_name(orbit, rule);
    return {.name = name,
            .shift = orbit.shift,
            .period = orbit.period(),
            .lane = lane_of(ship),
            .phase = phase_of(orbit, name, rule),
            .corner = ship.corner,
            .middle_x = middle(sum.x, orbit.shift.x),
            .middle_y = middle(sum.y, orbit.shift.y)};
}

std::vector<ShipTrack> ships_alone_in(const World& world)
{
    if (world.population() > most_described_cells || world.mutation.on() ||
        world.rule.range() > longest_described_range) {
        return {};
    }
    const World plain = without_markings(world);
    if (!could_be_two_ships(plain)) {
        return {};
    }
    const Cells cells = cells_with_parity(plain);
    OrbitCache orbits(plain.rule, {});
    // Two ships side by side may be one island.
    for (const IslandKinds& kinds :
         {IslandKinds(islands_of(cells, {}, 1), orbits, longest_described_period),
          loose_objects(cells, orbits, longest_described_period, {})}) {
        if (kinds.busy.empty() && kinds.stationary.empty() && kinds.ships.size() <= 2) {
            std::vector<ShipTrack> tracks;
            for (const PlacedOrbit& ship : kinds.ships) {
                tracks.push_back(track_of(ship, plain.rule));
            }
            std::ranges::sort(tracks, reads_before, &ShipTrack::corner);
            return tracks;
        }
    }
    return {};
}

ShipRelation relation_of(const ShipTrack& first, const ShipTrack& second)
{
    const WidePoint corners = widen(second.corner) - widen(first.corner);
    const double gap_x = static_cast<double>(corners.x) + second.middle_x - first.middle_x;
    const double gap_y = static_cast<double>(corners.y) + second.middle_y - first.middle_y;
    const auto velocity = [](const ShipTrack& ship) {
        const auto period = static_cast<double>(ship.period);
        return std::pair(static_cast<double>(ship.shift.x) / period,
                         static_cast<double>(ship.shift.y) / period);
    };
    const auto [x1, y1] = velocity(first);
    const auto [x2, y2] = velocity(second);
    if (first.shift.x * second.shift.y != first.shift.y * second.shift.x) {
        const double turn = x1 * y2 - y1 * x2;
        const double arrival = (gap_x * y2 - gap_y * x2) / turn;
        return {ShipRelation::Paths::crossing, (gap_x * y1 - gap_y * x1) / turn - arrival, arrival};
    }
    const double ahead = gap_x * x1 + gap_y * y1;
    const double along = x1 * x2 + y1 * y2;
    return along > 0
               ? ShipRelation{ShipRelation::Paths::same_way, -ahead / along}
               : ShipRelation{ShipRelation::Paths::opposed, ahead / (x1 * x1 + y1 * y1 - along)};
}

} // namespace life
