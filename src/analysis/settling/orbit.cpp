#include "life/analysis/settling/orbit.hpp"

#include "life/format/patterns/apgcode.hpp"
#include "life/format/patterns/object_kind.hpp"

#include <bit>

namespace life {

bool Orbit::same_velocity(const Orbit& other) const
{
    const auto own_period = static_cast<Coord>(period());
    const auto other_period = static_cast<Coord>(other.period());
    return shift.x * other_period == other.shift.x * own_period &&
           shift.y * other_period == other.shift.y * own_period;
}

const CellList& Orbit::phase_at(Wide time) const
{
    return phases[static_cast<std::size_t>(time - divide_down(time, period()) * period())];
}

WidePoint Orbit::offset_at(Wide time) const
{
    const Wide periods = moves() ? divide_down(time, period()) : 0;
    return {periods * shift.x, periods * shift.y};
}

std::optional<Orbit> trace_orbit(const CellList& cells, const ListRule& rule,
                                 std::uint64_t max_period, const Budget& budget)
{
    Orbit orbit{.phases = {cells}, .reach = rule.reach()};
    for (std::uint64_t total = cells.size(); total <= max_orbit_cells;) {
        CellList next = rule.stepped(orbit.phases.back());
        if (const auto shift = offset_between(cells, next)) {
            orbit.shift = *shift;
            orbit.envelope = bounds_of(cells);
            for (const CellList& phase : orbit.phases) {
                orbit.envelope = hull(orbit.envelope, bounds_of(phase));
            }
            return orbit;
        }
        // If a later phase repeats, the cells are in a cycle without the first, and never return.
        const CellList& milestone = orbit.phases[std::bit_floor(orbit.period() - 1)];
        if (next.empty() || orbit.period() >= max_period || offset_between(milestone, next)) {
            break;
        }
        total += next.size();
        orbit.phases.push_back(std::move(next));
        budget.check();
    }
    return std::nullopt;
}

bool is_spaceship(const CellList& cells, const ListRule& rule, std::uint64_t max_period)
{
    const auto orbit = trace_orbit(cells, rule, max_period);
    return orbit && orbit->moves();
}

std::string apgcode_of(std::span<const CellList> phases, bool moves, const ListRule& rule)
{
    std::vector<Cells> coded;
    for (const CellList& phase : phases) {
        // A decoded apgcode starts at generation 0, so under B0 only even phases are candidates.
        if (!rule.is_odd(phase)) {
            coded.push_back(cells_of(phase));
        }
    }
    const std::string strips = canonical_strips(coded, rule.states());
    if (phases.size() == 1 && !moves) {
        return make_apgcode(ObjectKind::still_life, phases.front().size(), strips);
    }
    return make_apgcode(moves ? ObjectKind::spaceship : ObjectKind::oscillator, phases.size(),
                        strips);
}

} // namespace life
