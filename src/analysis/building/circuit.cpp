#include "life/analysis/building/circuit.hpp"

#include "life/analysis/reactions/coasting.hpp"
#include "life/analysis/settling/meeting.hpp"

#include <map>

namespace life {
namespace {

constexpr std::uint64_t longest_passage = 16'384;
constexpr std::uint64_t most_disturbed_cells = 2000;
/// A cell that is out of place for this long is taken to stay so. The slowest reflectors take about
/// 900 generations to rebuild themselves.
constexpr std::uint64_t longest_recovery = 1024;
/// How many inputs are sent one after another to test a spacing.
constexpr std::uint64_t inputs_in_stream = 3;

bool seems_broken(const SignalPassage& passage)
{
    constexpr std::uint64_t stride = 64;
    Pattern lasting = passage.disturbance.back();
    if (lasting.population() > most_disturbed_cells || passage.end() >= longest_passage) {
        return true;
    }
    if (passage.end() < longest_recovery || passage.end() % stride != 0) {
        return false;
    }
    for (std::uint64_t ago = stride; ago <= longest_recovery; ago += stride) {
        lasting = lasting & passage.disturbance[passage.end() - ago];
    }
    return !lasting.empty();
}

} // namespace

SignalPassage Circuit::follow(std::vector<Removal> removals)
{
    constexpr std::uint64_t ticks_between_looks = 16;
    const std::uint64_t stride = (ticks_between_looks / at_rest_.period + 1) * at_rest_.period;
    SignalPassage passage{std::move(removals)};
    auto removal = passage.removals.begin();
    simulation_.restart_from({0, at_rest_.phase_at(0) | input_});
    for (;; simulation_.advance(1)) {
        const std::uint64_t time = simulation_.time();
        bool is_there = true;
        for (; removal != passage.removals.end() && removal->time == time; ++removal) {
            is_there = is_there && take_away(removal->cells);
        }
        passage.disturbance.push_back(simulation_.cells().live() ^ at_rest_.phase_at(time));
        if (!is_there || seems_broken(passage)) {
            return passage;
        }
        if (time % stride == 0 && removal == passage.removals.end()) {
            if (auto ships = ships_if_at_rest(passage.disturbance.back())) {
                passage.is_clean = true;
                passage.ships = std::move(*ships);
                return passage;
            }
        }
    }
}

/// Returns false if they are not all there.
bool Circuit::take_away(const Pattern& cells)
{
    const Pattern now = simulation_.cells().live();
    simulation_.resume_from({simulation_.time(), now - cells});
    return (cells - now).empty();
}

/// The circuit must be in its first phase.
std::optional<Ash> Circuit::ships_if_at_rest(const Pattern& disturbance)
{
    if (!(disturbance & at_rest_.phase_at(0)).empty()) {
        return std::nullopt;
    }
    auto ships = ash_of(islands_of(disturbance), orbits_, longest_quick_orbit);
    const bool leave = ships && std::ranges::all_of(*ships, is_ship) &&
                       !first_contact(at_rest_, *ships, orbits_, simulation_.budget());
    return leave ? ships : std::nullopt;
}

Circuit Circuit::working_part(const SignalPassage& passage) const
{
    if (at_rest_.period == 1) {
        return *this;
    }
    Pattern disturbed;
    for (const Pattern& cells : passage.disturbance) {
        disturbed = disturbed | cells;
    }
    std::vector<Island> parts = islands_of(at_rest_.trail);
    std::erase_if(parts, [&](const Island& part) {
        return disturbed.cropped(part.bounds().grown(island_reach)).empty();
    });
    Machine machine{.trail = cells_of(parts).live()};
    for (const Pattern& phase : at_rest_.phases) {
        const Pattern cells = phase & machine.trail;
        if (machine.period > 0 && cells == machine.phases.front()) {
            break;
        }
        machine.phases.push_back(cells);
        ++machine.period;
    }
    return {machine, input_, input_ship_, simulation_, orbits_};
}

std::optional<std::uint64_t> Circuit::repeat_time(const SignalPassage& passage)
{
    const std::uint64_t period = at_rest_.period;
    const std::uint64_t longest = longest_disturbance(passage);
    std::optional<std::uint64_t> least;
    // Spaceships may also cross outside the circuit, so the search may have to start higher.
    for (const std::uint64_t margin : {32, 256, 1024}) {
        std::uint64_t spacing = ((longest + margin) / period + 1) * period;
        const bool flies_in = can_fly_in((inputs_in_stream - 1) * spacing);
        for (; spacing > 0 && passes_stream(passage, spacing, flies_in); spacing -= period) {
            least = spacing;
        }
        if (least) {
            break;
        }
    }
    return least;
}

/// The longest time from the first to the last disturbance of one small part of the circuit. Inputs
/// that are further apart than this cannot affect each other there.
std::uint64_t Circuit::longest_disturbance(const SignalPassage& passage) const
{
    constexpr Coord side = 4;
    const Rect area = at_rest_.trail.bounds().value_or(Rect{}).grown(4 * side);
    std::map<Point, std::pair<std::uint64_t, std::uint64_t>> times;
    for (std::uint64_t time = 0; time <= passage.end(); ++time) {
        passage.disturbance[time].cropped(area).for_each_cell([&](Point cell) {
            const Point square{divide_down(cell.x, side), divide_down(cell.y, side)};
            times.try_emplace(square, time, time).first->second.second = time;
        });
    }
    std::uint64_t longest = 0;
    for (const auto& [square, own] : times) {
        longest = std::max(longest, own.second - own.first);
        for (const Direction& direction : directions) {
            if (const auto next = times.find(square + direction.offset()); next != times.end()) {
                longest = std::max(longest, std::max(next->second.second, own.first) - own.first);
            }
        }
    }
    return longest;
}

/// Whether the input is a spaceship that gets to its place unharmed from so many ticks away.
bool Circuit::can_fly_in(std::uint64_t ticks)
{
    if (!input_ship_) {
        return false;
    }
    simulation_.restart_from(
        {0, at_rest_.phase_at(0) | ash_at({*input_ship_}, -Wide{ticks}).live()});
    simulation_.advance(ticks);
    return simulation_.cells().live() == (at_rest_.phase_at(0) | input_);
}

/// Unless it `flies_in`, each input appears where the first one was.
bool Circuit::passes_stream(const SignalPassage& passage, std::uint64_t spacing, bool flies_in)
{
    struct Event {
        Pattern cells;
        bool removes = false;
    };
    if (input_ship_) {
        const PlacedOrbit next = ash_from_time({*input_ship_}, -Wide{spacing}, orbits_).front();
        if (first_meeting({*input_ship_, next}, orbits_.rule())) {
            return false;
        }
    }
    std::multimap<std::uint64_t, Event> events;
    const std::uint64_t last_start = (inputs_in_stream - 1) * spacing;
    Ash ships;
    for (std::uint64_t start = 0; start <= last_start; start += spacing) {
        events.emplace(flies_in ? 0 : start,
                       Event{flies_in ? ash_at({*input_ship_}, -Wide{start}).live() : input_});
        for (const Removal& removal : passage.removals) {
            events.emplace(start + removal.time, Event{removal.cells, true});
        }
        std::ranges::copy(ash_from_time(passage.ships, last_start - start, orbits_),
                          std::back_inserter(ships));
    }
    if (first_meeting(ships, orbits_.rule())) {
        return false;
    }
    simulation_.restart_from({0, at_rest_.phase_at(0)});
    for (const auto& [time, event] : events) {
        simulation_.advance(time - simulation_.time());
        const Pattern now = simulation_.cells().live();
        if (event.removes ? !take_away(event.cells) : !(event.cells & now).empty()) {
            return false;
        }
        if (!event.removes) {
            simulation_.resume_from({time, now | event.cells});
        }
    }
    simulation_.advance(last_start + passage.end() - simulation_.time());
    return simulation_.cells().live() == (at_rest_.phase_at(0) | ash_at(ships, 0).live());
}

} // namespace life
