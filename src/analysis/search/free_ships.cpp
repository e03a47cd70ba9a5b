#include "life/analysis/search/free_ships.hpp"

#include "life/analysis/settling/ash.hpp"
#include "life/analysis/settling/common_ships.hpp"

namespace life {
namespace {

static_assert(common_ship_period == field_step);

/// Cells further than this from a ship's path cannot come within reach of it during a step.
constexpr Coord ship_clearance = island_reach + field_step - 1;

/// Packs 3 cells of `first` and 5 of `second`. Both rows start two cells before the first live one.
unsigned start_of_rows(std::uint32_t first, std::uint32_t second)
{
    return (first >> 2 & 7) | (second & 31) << 3;
}

} // namespace

FreeShips::FreeShips(SoupField& field, OrbitCache& orbits) : field_(field)
{
    for (const Orbit* ship : common_ships(orbits)) {
        const Orbit& orbit = *ship;
        const CellList& cells = orbit.phases.front();
        ShipShape shape{.apgcode = orbits.objects_in(orbit).front().apgcode,
                        .rows = std::vector<std::uint32_t>(cells.back().y + 1),
                        .columns = (2U << bounds_of(cells).right) - 1,
                        .lead = static_cast<int>(cells.front().x),
                        .velocity = orbit.shift,
                        .envelope = hull(orbit.envelope, bounds_of(cells).moved(orbit.shift))};
        for (const Point cell : cells) {
            shape.rows[cell.y] |= 1U << cell.x;
        }
        // In Life each ship has 16 shapes, so a set of shapes fits in 64 bits.
        if (shape.rows.size() > 1 && shapes_.size() < 64) {
            shapes_by_start_[start_of_rows(shape.rows[0] << 2 >> shape.lead,
                                           shape.rows[1] << 2 >> shape.lead)] |= std::uint64_t{1}
                                                                                 << shapes_.size();
            shapes_.push_back(std::move(shape));
        }
    }
}

Point FreeShips::FreeShip::corner_at(int time) const
{
    return origin + Point{shape->velocity.x * time, shape->velocity.y * time};
}

int FreeShips::first_encounter(const FreeShip& a, const FreeShip& b, int now)
{
    Coord first = 0;
    Coord last = INT32_MAX;
    // Narrows first..last to the times at which a gap that closes at this rate is within reach.
    const auto keep_near = [&](Coord gap, Coord closing) {
        gap -= island_reach;
        if (closing > 0) {
            first = std::max(first, gap / closing);
        } else if (gap > 0) {
            last = -1;
        } else if (closing < 0) {
            last = std::min(last, gap / closing);
        }
    };
    const Rect box_a = a.envelope_at(now);
    const Rect box_b = b.envelope_at(now);
    const Point gain = a.shape->velocity - b.shape->velocity;
    keep_near(box_b.left - box_a.right, gain.x);
    keep_near(box_a.left - box_b.right, -gain.x);
    keep_near(box_b.top - box_a.bottom, gain.y);
    keep_near(box_a.top - box_b.bottom, -gain.y);
    return first <= last ? now + static_cast<int>(first) : INT32_MAX;
}

void FreeShips::flip(const FreeShip& ship, int now)
{
    Point start = ship.corner_at(now);
    for (const std::uint32_t row : ship.shape->rows) {
        field_.flip(start, row);
        ++start.y;
    }
}

bool FreeShips::lift_ship_at(Point first_cell, int now)
{
    const unsigned start = start_of_rows(field_.row_at(first_cell - Point{2, 0}),
                                         field_.row_at(first_cell - Point{2, -1}));
    for (std::uint64_t fitting = shapes_by_start_[start]; fitting != 0; fitting &= fitting - 1) {
        const ShipShape& shape = shapes_[std::countr_zero(fitting)];
        const Point corner = first_cell - Point{shape.lead, 0};
        if (!std::ranges::all_of(shape.rows, [&, y = Coord{0}](std::uint32_t row) mutable {
                return (field_.row_at(corner + Point{0, y++}) & shape.columns) == row;
            })) {
            continue;
        }
        FreeShip ship{&shape, corner - Point{shape.velocity.x * now, shape.velocity.y * now}};
        for (FreeShip& other : ships_) {
            const int encounter = first_encounter(ship, other, now);
            ship.encounter = std::min(ship.encounter, encounter);
            other.encounter = std::min(other.encounter, encounter);
        }
        flip(ship, now);
        ships_.push_back(ship);
        return true;
    }
    return false;
}

void FreeShips::lift(int now)
{
    // A lone ship wakes few bands. A flotilla is rare, so it is looked for less often.
    const int most_bands = now % (8 * SoupField::most_steps) == 0 ? band_count : 5;
    field_.for_small_changes(most_bands,
                             [this, now](Point cell) { return lift_ship_at(cell, now); });
}

bool FreeShips::keeps_clear(const FreeShip& ship, int now, int until, const Rect& within_reach)
{
    const Rect path = hull(ship.envelope_at(now), ship.envelope_at(until - 1));
    if (ship.encounter < until || !overlap(path, within_reach)) {
        return ship.encounter >= until;
    }
    const Rect clearance{path.left - ship_clearance, path.top - ship_clearance,
                         path.right + ship_clearance, path.bottom + ship_clearance};
    field_.watch(clearance);
    return field_.is_empty(clearance);
}

void FreeShips::keep_clear(int now, int until)
{
    field_.stop_watching();
    if (ships_.empty()) {
        return;
    }
    const Rect within_reach = field_.extent().grown((until - now) * field_step + ship_clearance);
    for (auto ship = ships_.begin(); ship != ships_.end(); ++ship) {
        if (!keeps_clear(*ship, now, until, within_reach)) {
            flip(*ship, now);
            ships_.erase(ship);
            // Back in the field, this ship may block one that was already checked, so start again.
            return keep_clear(now, until);
        }
    }
}

bool FreeShips::have_escaped(int now) const
{
    const Rect cells = field_.extent().grown(ship_clearance);
    return std::ranges::all_of(ships_, [&](const FreeShip& ship) {
        const Rect box = ship.envelope_at(now);
        const Point velocity = ship.shape->velocity;
        return ship.encounter == INT32_MAX && ((box.left > cells.right && velocity.x >= 0) ||
                                               (box.right < cells.left && velocity.x <= 0) ||
                                               (box.top > cells.bottom && velocity.y >= 0) ||
                                               (box.bottom < cells.top && velocity.y <= 0));
    });
}

void FreeShips::add_apgcodes(std::vector<const std::string*>& apgcodes) const
{
    for (const FreeShip& ship : ships_) {
        apgcodes.push_back(&ship.shape->apgcode);
    }
}

} // namespace life
