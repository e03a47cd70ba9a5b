#include "life/analysis/building/signal.hpp"

#include "life/analysis/building/circuit.hpp"
#include "life/analysis/objects/forms.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/analysis/reactions/coasting.hpp"
#include "life/analysis/reactions/future.hpp"
#include "life/format/library/builtin.hpp"
#include "life/format/patterns/apgcode.hpp"

namespace life {
namespace {

constexpr std::uint64_t most_circuit_cells = 10'000;
/// A world with more things that could be the input is not taken for a circuit.
constexpr std::size_t most_possible_inputs = 6;
/// How many sets of Herschels are tried as the outputs.
constexpr int most_output_trials = 32;
constexpr std::size_t most_herschel_outputs = 3;
constexpr std::string_view nameless_input = "active region";
/// A Herschel throws a glider backwards, which is free of it after this many generations.
constexpr std::uint64_t first_glider_time = 24;

struct PossibleInput {
    Pattern cells;
    std::string name;
    std::optional<PlacedOrbit> ship;
    /// The spaceships that come after it on the same lane.
    Pattern followers;
};

/// A clean passage, and the Herschels that were taken out of it, each with its time.
struct HerschelPassage {
    SignalPassage passage;
    std::vector<std::pair<std::uint64_t, Herschel>> herschels;
};

std::string name_or_apgcode(const Orbit& orbit, const Rule& rule)
{
    const std::string name = orbit_name(orbit, rule);
    return name.empty() ? apgcode_of(orbit.phases, true, ListRule(rule)) : name;
}

/// The foremost spaceship on each lane.
std::vector<PossibleInput> ship_inputs(Ash ships, const Rule& rule)
{
    std::ranges::sort(ships, std::greater(), [](const PlacedOrbit& ship) {
        return Wide{ship.corner.x} * ship.orbit->shift.x +
               Wide{ship.corner.y} * ship.orbit->shift.y;
    });
    std::vector<PossibleInput> inputs;
    for (auto ship = ships.begin(); ship != ships.end() && inputs.size() <= most_possible_inputs;
         ++ship) {
        const Pattern cells = ash_at({*ship}, 0).live();
        const std::string name = name_or_apgcode(*ship->orbit, rule);
        const auto leader = std::ranges::find_if(inputs, [&](const PossibleInput& input) {
            return input.name == name && input.ship->orbit->shift == ship->orbit->shift &&
                   lane_of(*input.ship) == lane_of(*ship);
        });
        if (leader == inputs.end()) {
            inputs.push_back({cells, name, *ship});
        } else {
            leader->followers = leader->followers | cells;
        }
    }
    return inputs;
}

/// Spaceships, the small methuselahs that have a name, and if they are few, any busy islands.
std::vector<PossibleInput> possible_inputs(const World& world, OrbitCache& orbits,
                                           const Budget& budget)
{
    constexpr std::size_t largest_methuselah = 9;
    constexpr std::size_t most_busy_islands = 3;
    const IslandKinds kinds = loose_objects(world.cells, orbits, longest_quick_orbit, budget);
    std::vector<PossibleInput> inputs = ship_inputs(kinds.ships, world.rule);
    for (const Island& island : islands_of(cells_of(kinds.busy), budget, 1)) {
        const Pattern cells =
            island.shape.size() <= largest_methuselah ? island.cells().live() : Pattern();
        if (std::string name = shape_name(cells, world.rule); !name.empty()) {
            inputs.push_back({cells, std::move(name)});
        }
    }
    if (inputs.size() > most_possible_inputs) {
        return {};
    }
    if (kinds.busy.size() <= most_busy_islands && !kinds.stationary.empty()) {
        for (const Island& island : kinds.busy) {
            inputs.push_back({island.cells().live(), std::string(nameless_input)});
        }
    }
    return inputs;
}

/// The cells as still lifes and oscillators, if they are. Sparks that die at once are left out,
/// since builders mark a conduit's output with one.
std::optional<Machine> at_rest(const World& world, const EngineOptions& options,
                               const Budget& budget)
{
    constexpr Coord spark_life = 12;
    const auto cycle = find_cycle(advanced(world, spark_life, options, budget), options, budget);
    if (!cycle || cycle->shift != Point{}) {
        return std::nullopt;
    }
    Machine machine{cycle->phases.size()};
    for (Coord time = 0; time < cycle->period(); ++time) {
        machine.phases.push_back(cycle->cells_at(time - spark_life).live());
        machine.trail = machine.phases.back() | machine.trail;
    }
    const bool was_there = (machine.phases.front() - world.cells.live()).empty();
    return was_there ? std::optional(machine) : std::nullopt;
}

std::string library_title_of(const Machine& circuit, const Rule& rule)
{
    for (const BuiltinPattern& listed : builtin_library()) {
        if (rule.is_conway() &&
            (listed.entry.kind == "eater" || listed.entry.kind == "reflector")) {
            const Pattern cells = listed.read().world.cells.live();
            const auto is_listed = [&](const Pattern& phase) {
                return phase.population() == cells.population() &&
                       canonical_strips({&phase, 1}) == canonical_strips({&cells, 1});
            };
            if (std::ranges::any_of(circuit.phases, is_listed)) {
                return listed.entry.title;
            }
        }
    }
    return "";
}

/// A Herschel after first_glider_time: that glider, and the rest.
std::pair<Pattern, Pattern> after_first_glider(const Herschel& herschel, OrbitCache& orbits)
{
    const Cells later =
        advanced({.cells = herschel.cells}, first_glider_time, {.threads = 1}).cells;
    const Pattern glider = ash_at(loose_objects(later, orbits, 4, {}).ships, 0).live();
    return {glider, later.live() - glider};
}

/// A Herschel that comes out would go on to wreck the circuit, so this looks for the Herschels
/// without which the passage is clean. Those that come earlier are only on their way, so the latest
/// are tried first.
class HerschelRemover {
public:
    HerschelRemover(Circuit& circuit, OrbitCache& orbits, const Rule& rule)
        : circuit_(circuit), orbits_(orbits),
          trials_left_(rule.is_conway() ? most_output_trials : 0)
    {
    }

    std::optional<HerschelPassage> clean_passage(const std::vector<Removal>& removals = {},
                                                 std::uint64_t earliest = 1)
    {
        SignalPassage passage = circuit_.follow(removals);
        if (passage.is_clean) {
            return HerschelPassage{std::move(passage)};
        }
        if (!removals.empty() && passage.end() <= removals.back().time) {
            return std::nullopt;
        }
        for (std::uint64_t time = passage.end();
             time >= earliest && trials_left_ > 0 && removals.size() < most_herschel_outputs;
             --time) {
            // This passes over chaos, and leaves room for the gliders that a long circuit sheds.
            const Pattern& disturbance = passage.disturbance[time];
            if (disturbance.population() > 120 + time / 16) {
                continue;
            }
            for (const Herschel& herschel : herschels_in(disturbance)) {
                if (auto clean = without(herschel, time, removals)) {
                    clean->herschels.emplace_back(time, herschel);
                    return clean;
                }
            }
        }
        return std::nullopt;
    }

private:
    /// The Herschel's first glider is left if it can be. Some conduits need it to clear up, and in
    /// the others the next signal has to miss it.
    std::optional<HerschelPassage> without(const Herschel& herschel, std::uint64_t time,
                                           const std::vector<Removal>& earlier)
    {
        for (const Removal& removal :
             {Removal{time + first_glider_time, after_first_glider(herschel, orbits_).second},
              Removal{time, herschel.cells}}) {
            std::vector<Removal> removals = earlier;
            removals.insert(std::ranges::upper_bound(removals, removal.time, {}, &Removal::time),
                            removal);
            if (auto clean = trials_left_-- > 0 ? clean_passage(removals, time) : std::nullopt) {
                return clean;
            }
        }
        return std::nullopt;
    }

    Circuit& circuit_;
    OrbitCache& orbits_;
    int trials_left_;
};

/// `ship` is one of the passage's.
SignalObject ship_output(const PlacedOrbit& ship, const SignalPassage& passage, const World& world,
                         OrbitCache& orbits)
{
    const auto cells_at = [&](std::uint64_t time) {
        return ash_at({ship}, Wide{time} - passage.end()).live();
    };
    std::uint64_t first_free = passage.end();
    for (std::uint64_t time = passage.end(); time-- > 0;) {
        const Pattern cells = cells_at(time);
        const Pattern around = passage.disturbance[time].cropped(cells.bounds()->grown(1));
        if (!(cells - around).empty()) {
            break;
        }
        first_free = around == cells ? time : first_free;
    }
    const PlacedOrbit then =
        ash_from_time({ship}, Wide{first_free} - passage.end(), orbits).front();
    return {name_or_apgcode(*ship.orbit, world.rule), world.generation + first_free,
            then.bounds_at(0), track_of(then, world.rule)};
}

/// The first gliders of the Herschels are left out, as a part of those.
std::vector<SignalObject> outputs_of(const HerschelPassage& found, const World& world,
                                     OrbitCache& orbits)
{
    const SignalPassage& passage = found.passage;
    std::vector<SignalObject> outputs;
    Ash ships = passage.ships;
    for (const auto& [time, herschel] : found.herschels) {
        outputs.push_back({"Herschel", world.generation + time, *herschel.cells.bounds(),
                           std::nullopt, herschel});
        const Pattern glider = after_first_glider(herschel, orbits).first;
        std::erase_if(ships, [&, ago = Wide{passage.end()} - time -
                                       first_glider_time](const PlacedOrbit& ship) {
            return ash_at({ship}, -ago).live() == glider;
        });
    }
    for (const PlacedOrbit& ship : ships) {
        outputs.push_back(ship_output(ship, passage, world, orbits));
    }
    std::ranges::stable_sort(outputs, {}, &SignalObject::generation);
    return outputs;
}

std::optional<Signal> signal_of(const PossibleInput& input, const World& world, OrbitCache& orbits,
                                const EngineOptions& options, const Budget& budget)
{
    const Pattern stream = input.cells | input.followers;
    const auto machine =
        at_rest({.rule = world.rule, .cells = world.cells.live() - stream}, options, budget);
    if (!machine) {
        return std::nullopt;
    }
    Simulation simulation(world, options, full_work_limit(world), budget);
    Circuit circuit(*machine, input.cells, input.ship, simulation, orbits);
    const auto found = HerschelRemover(circuit, orbits, world.rule).clean_passage();
    if (!found || (input.name == nameless_input && found->herschels.empty())) {
        return std::nullopt;
    }
    const World alone =
        advanced({.rule = world.rule, .cells = input.cells}, found->passage.end(), options, budget);
    Circuit with_stream(*machine, stream, std::nullopt, simulation, orbits);
    if (found->passage.disturbance.back() == alone.cells.live() ||
        (!input.followers.empty() &&
         !HerschelRemover(with_stream, orbits, world.rule).clean_passage())) {
        return std::nullopt;
    }
    Circuit working = circuit.working_part(found->passage);
    Signal signal{library_title_of(*machine, world.rule),
                  {input.name, world.generation, *input.cells.bounds()},
                  outputs_of(*found, world, orbits),
                  working.period(),
                  working.repeat_time(found->passage)};
    if (input.ship) {
        signal.input.ship = track_of(*input.ship, world.rule);
    } else if (input.name == "Herschel") {
        signal.input.herschel = herschels_in(input.cells).front();
    }
    return signal;
}

} // namespace

std::optional<Signal> find_signal(const World& world, const EngineOptions& options,
                                  const Budget& budget)
{
    if (!can_name_reactions(world) || world.rule.grid.bounded() ||
        world.population() > most_circuit_cells) {
        return std::nullopt;
    }
    OrbitCache orbits(world.rule, budget);
    for (const PossibleInput& input : possible_inputs(world, orbits, budget)) {
        if (auto signal = signal_of(input, world, orbits, options, budget)) {
            return signal;
        }
    }
    return std::nullopt;
}

} // namespace life
