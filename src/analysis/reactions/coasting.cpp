#include "life/analysis/reactions/coasting.hpp"

#include "life/analysis/settling/meeting.hpp"

namespace life {
namespace {

/// How long an object stays clear of the cells at the area's edge. Nothing means for ever.
std::optional<Wide> time_inside(const PlacedOrbit& placed, const Rect& area)
{
    const Orbit& orbit = *placed.orbit;
    const Rect reach = orbit.envelope.moved(placed.corner).grown(1);
    if (!area.contains(reach)) {
        return 0;
    }
    if (!orbit.moves()) {
        return std::nullopt;
    }
    const auto periods = [](Wide room_before, Wide room_after, Coord shift) {
        return shift == 0 ? Wide{UINT64_MAX}
                          : (shift < 0 ? room_before : room_after) / std::abs(shift);
    };
    return orbit.period() * std::min(periods(Wide{reach.left} - area.left,
                                             Wide{area.right} - reach.right, orbit.shift.x),
                                     periods(Wide{reach.top} - area.top,
                                             Wide{area.bottom} - reach.bottom, orbit.shift.y));
}

} // namespace

std::optional<Wide> coasting_time(const Ash& ash, const Simulation& simulation,
                                  const OrbitCache& orbits)
{
    std::optional<Wide> time = first_meeting(ash, orbits.rule(), 0, simulation.budget());
    if (const Grid& grid = simulation.rule().grid; grid.bounded()) {
        for (const PlacedOrbit& placed : ash) {
            if (const auto inside = time_inside(placed, grid.area())) {
                time = std::min(*inside, time.value_or(*inside));
            }
        }
    }
    return time;
}

void coast(Simulation& simulation, const Ash& ash, std::uint64_t generations)
{
    simulation.resume_from({simulation.time() + generations, ash_at(ash, generations)});
}

void run_towards(Simulation& simulation, OrbitCache& orbits, std::uint64_t time)
{
    /// Fewer generations than this are quicker to run than to test for ash.
    constexpr std::uint64_t short_way = 4096;
    constexpr std::uint64_t long_way = 16 * short_way;
    /// Enough to cross the edge of a board, and to see most objects of several islands whole.
    constexpr std::uint64_t stretch = 128;

    const auto left = [&] { return time - simulation.time(); };
    if (left() <= short_way) {
        simulation.advance(std::min(left(), 4 * stretch));
        return;
    }
    auto ash = ash_of(islands_of(simulation), orbits, longest_quick_orbit);
    if (left() > long_way && (!ash || coasting_time(*ash, simulation, orbits) < stretch)) {
        ash = ash_of(watch_islands(simulation, stretch), orbits, stretch);
    }
    if (ash) {
        const Wide wait = coasting_time(*ash, simulation, orbits).value_or(left());
        coast(simulation, *ash, static_cast<std::uint64_t>(std::min<Wide>(wait, left())));
    }
    simulation.advance(std::min(left(), ash ? stretch : stretch + simulation.simulated() / 2));
}

} // namespace life
