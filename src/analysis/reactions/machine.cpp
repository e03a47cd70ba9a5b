#include "life/analysis/reactions/machine.hpp"

#include "life/analysis/growth/paths.hpp"
#include "life/analysis/settling/meeting.hpp"

namespace life {
namespace {

/// How far beyond its busy islands a machine is expected to reach in other phases.
constexpr Coord working_margin = 8;

/// How many phases of this population a Machine may store. Even a small phase takes a few KB.
std::uint64_t most_phases_of(std::uint64_t population) { return 2'000'000 / (population + 200); }

bool will_come_near(const PlacedOrbit& ship, const Rect& area)
{
    const auto [first, last] = times_near(ship, area);
    return first <= last;
}

/// Ships of one velocity keep their distance. Others may meet wherever their paths cross.
bool paths_cross(const PlacedOrbit& ship, const Ash& others)
{
    const RelativePath path(ship, {}, 1);
    return std::ranges::any_of(others, [&](const PlacedOrbit& other) {
        return !ship.orbit->same_velocity(*other.orbit) &&
               path.will_share_ground(RelativePath(other, {}, 1));
    });
}

/// Whether each emitted ship has flown for a whole period of its own within the machine's phases.
/// Whatever keeps clear of those phases, and has its velocity, then keeps clear of it for ever.
bool emits_whole_ships(const Machine& machine)
{
    return std::ranges::all_of(machine.emitted, [&](const PlacedOrbit& ship) {
        bool whole = ship.orbit->moves() && ship.orbit->period() <= machine.phases.size();
        for (std::uint64_t ago = 1; whole && ago <= ship.orbit->period(); ++ago) {
            const Pattern cells = ash_at({ship}, -Wide{ago}).live();
            whole = (cells - machine.phase_at(machine.period - ago)).empty();
        }
        return whole;
    });
}

/// The first time at which the ship is within reach of the machine's cells in `area`.
std::optional<Wide> first_touch(const Machine& machine, const Rect& area, const PlacedOrbit& ship,
                                const Budget& budget)
{
    const auto [first, last] = times_near(ship, area);
    for (Wide time = first; time <= last; ++time) {
        if (time > last_followed_time) {
            return time;
        }
        budget.check();
        const Rect reach = ship.bounds_at(time).grown(island_reach);
        if (!machine.phase_at(static_cast<std::uint64_t>(time)).cropped(reach).empty()) {
            return time;
        }
    }
    return std::nullopt;
}

} // namespace

Ash leaving_ships(const std::vector<Island>& islands, OrbitCache& orbits)
{
    constexpr std::size_t largest_ship = 500;
    const IslandKinds kinds(islands, orbits, longest_quick_orbit, largest_ship);
    std::vector<Rect> obstacles;
    for (const auto& [orbit, corner] : kinds.stationary) {
        obstacles.push_back(orbit->envelope.moved(corner).grown(island_reach));
    }
    std::optional<Rect> at_work;
    for (const Island& island : kinds.busy) {
        at_work = hull(at_work, island.bounds());
    }
    if (at_work) {
        obstacles.push_back(at_work->grown(working_margin));
    }
    Ash leaving;
    std::ranges::copy_if(kinds.ships, std::back_inserter(leaving), [&](const PlacedOrbit& ship) {
        const auto is_ahead = [&](const Rect& area) { return will_come_near(ship, area); };
        return std::ranges::none_of(obstacles, is_ahead) && !paths_cross(ship, kinds.ships);
    });
    return leaving;
}

Machine machine_of(const Ash& stationary, std::uint64_t period)
{
    Machine machine{period};
    if (period <= most_phases_of(ash_at(stationary, 0).population().saturated())) {
        for (std::uint64_t time = 0; time < period; ++time) {
            machine.phases.push_back(ash_at(stationary, time).live());
            machine.trail = machine.phases.back() | machine.trail;
        }
    }
    return machine;
}

std::optional<Machine> trace_machine(Simulation& simulation, OrbitCache& orbits,
                                     std::uint64_t multiple)
{
    const Pattern first = simulation.cells().live();
    const std::uint64_t most_phases = most_phases_of(simulation.population());
    Machine machine;
    while (machine.period < multiple) {
        if (++machine.period <= most_phases) {
            machine.phases.push_back(simulation.cells().live());
        } else {
            machine.phases.clear();
        }
        simulation.advance(1);
        if (multiple % machine.period != 0 || !(first - simulation.cells().live()).empty()) {
            continue;
        }
        // A new object may be a boat that the next ship removes. Then the true period is longer.
        const auto gained = islands_of(simulation.cells().live() - first, simulation.budget());
        machine.emitted = ash_of(gained, orbits, longest_quick_orbit).value_or(Ash{});
        if (machine.emitted.size() == gained.size() && emits_whole_ships(machine)) {
            for (const Pattern& phase : machine.phases) {
                machine.trail = phase | machine.trail;
            }
            return machine;
        }
    }
    return std::nullopt;
}

std::optional<Wide> first_contact(const Machine& machine, const Ash& others,
                                  const OrbitCache& orbits, const Budget& budget)
{
    // The ships of later periods do just what the emitted ones do, so those stand for them all.
    Ash ships = others;
    ships.insert(ships.end(), machine.emitted.begin(), machine.emitted.end());
    const auto is_crossed = [&](const PlacedOrbit& ship) { return paths_cross(ship, ships); };
    if ((machine.phases.empty() && !ships.empty()) ||
        std::ranges::any_of(machine.emitted, is_crossed)) {
        return 0;
    }
    std::optional<Wide> first = first_meeting(others, orbits.rule(), 0, budget);
    for (const Island& part : islands_of(machine.trail, budget)) {
        const Rect area = part.bounds();
        for (const PlacedOrbit& ship : ships) {
            if (const auto touch = first_touch(machine, area, ship, budget)) {
                first = std::min(*touch, first.value_or(*touch));
            }
        }
    }
    return first;
}

} // namespace life
