#include "life/analysis/objects/identify.hpp"

#include "life/analysis/growth/far_future.hpp"
#include "life/analysis/growth/growth_code.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/analysis/settling/board_cycle.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/analysis/settling/settling_finder.hpp"
#include "life/rule/life_like/tables.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>
#include <numeric>

namespace life {
namespace {

constexpr WorkLimit first_look{
    .generations = 1024, .cell_generations = 30'000'000, .population = max_analysed_cells};
/// An object gets an apgcode if its bounds, summed over its phases, have at most this area.
constexpr double largest_coded_area = 30e6;
constexpr double largest_coded_side = 10'000;
constexpr std::uint64_t shortest_large_period = 61;
/// An oscillator with fewer cells than this, summed over its period, is found as ash.
constexpr std::uint64_t most_cells_taken_apart = 200'000;
/// A pattern that doubles, and gains this many cells more, is tested for being a breeder.
constexpr std::uint64_t most_methuselah_cells = 8000;
constexpr std::uint64_t longest_measured_period = 65'536;
/// Statistics are left out above this many cells, summed over the period.
constexpr std::uint64_t most_measured_cells = 100'000'000;
/// A grower's apgcode takes another run, so only small ones get it. No larger one has a name.
constexpr std::uint64_t longest_coded_growth = 1400;
constexpr std::uint64_t most_coded_growing_cells = 10'000;

/// The limit for the last try, which is for large oscillators and spaceships of long period.
WorkLimit long_look(const World& world)
{
    const std::uint64_t cells = std::min<std::uint64_t>(world.population().saturated(), 30'000);
    return {.generations = 65'536,
            .cell_generations = 150'000'000 + 33'000 * cells,
            .population = max_analysed_cells};
}

std::string speed_text(Point shift, std::uint64_t period)
{
    const auto across = static_cast<std::uint64_t>(std::abs(shift.x));
    const auto down = static_cast<std::uint64_t>(std::abs(shift.y));
    const std::uint64_t common = std::gcd(std::gcd(across, down), period);
    const std::uint64_t major = std::max(across, down) / common;
    const std::uint64_t minor = std::min(across, down) / common;
    const std::string rate = period == common ? "c" : fmt::format("c/{}", period / common);
    if (minor != 0 && minor != major) {
        return fmt::format("({},{}){} oblique", major, minor, rate);
    }
    return fmt::format("{}{} {}", major == 1 ? "" : std::to_string(major), rate,
                       minor == 0 ? "orthogonal" : "diagonal");
}

Identity periodic_identity(std::uint64_t period, Point shift)
{
    Identity identity{.kind = period == 1 ? PatternClass::still_life : PatternClass::oscillator,
                      .period = period};
    if (shift != Point{}) {
        identity.kind = PatternClass::spaceship;
        identity.displacement = shift;
        identity.speed = speed_text(shift, period);
    }
    return identity;
}

class PatternIdentifier {
public:
    PatternIdentifier(const World& world, const EngineOptions& options, const Budget& budget,
                      std::optional<std::uint64_t> limit)
        : world_(world), cells_(cells_with_parity(world)), rule_(world.rule), options_(options),
          engine_(make_engine(options)), budget_(budget), limit_(limit)
    {
    }

    Identity identify()
    {
        std::optional<Identity> found;
        if (!cells_.bounds()) {
            found = settled_identity({});
        } else if (!can_analyse(world_)) {
            found = without_objects();
        } else if (world_.rule.grid.bounded()) {
            found = on_bounded_grid();
        } else {
            found = by_recurrence(first_look, budget_.part(0, 0.1));
            found = found ? found : by_settling(budget_.part(0.1, 0.7));
            found = found || has_multiplied_
                        ? found
                        : by_recurrence(within_limit(long_look(world_)), budget_.part(0.7, 1));
        }
        Identity identity = found.value_or(Identity{});
        measure(identity);
        if (identity.kind == PatternClass::methuselah || identity.kind == PatternClass::unknown) {
            identity.signal = find_signal(world_, options_, budget_.silent());
        }
        identity.looked = std::min(looked_, limit_.value_or(UINT64_MAX));
        if (identity.name.empty()) {
            identity.name = shape_name(cells_.live(), world_.rule);
        }
        return identity;
    }

private:
    WorkLimit within_limit(WorkLimit usual) const
    {
        // Leave enough work for the final test of settling, which watches past the limit.
        constexpr std::uint64_t last_look = 512;
        return limit_ ? WorkLimit{*limit_ + last_look, UINT64_MAX, usual.population} : usual;
    }

    Simulation full_simulation(const Budget& budget) const
    {
        return {world_, options_, within_limit(full_work_limit(world_)), budget, engine_};
    }

    /// Goes a generation at a time, to see the pattern die or return.
    std::optional<Identity> by_recurrence(WorkLimit limit, const Budget& budget)
    {
        limit.generations = std::min(limit.generations, limit_.value_or(UINT64_MAX));
        Simulation simulation(world_, options_, limit, budget, engine_);
        const auto recurrence = find_recurrence(simulation);
        note_how_far(simulation);
        if (recurrence) {
            return coded_identity(recurrence->period, recurrence->shift);
        }
        return simulation.population() == 0 ? std::optional(settled_identity(simulation.moment()))
                                            : std::nullopt;
    }

    /// For a rule that has no apgcodes, and so no ash: the pattern can only repeat as a whole.
    std::optional<Identity> without_objects()
    {
        if (auto found = by_recurrence(first_look, budget_.part(0, 0.1))) {
            return found;
        }
        Simulation simulation(world_, options_, within_limit(long_look(world_)),
                              budget_.part(0.1, 0.6), engine_);
        const auto cycle = find_board_cycle(simulation, limit_.value_or(UINT64_MAX));
        note_how_far(simulation);
        if (!cycle) {
            return by_recurrence(within_limit(long_look(world_)), budget_.part(0.6, 1));
        }
        return cycle->start.cells.bounds() ? cycle_identity(*cycle, simulation)
                                           : settled_identity(cycle->start);
    }

    std::optional<Identity> by_settling(const Budget& budget)
    {
        const std::uint64_t limit = limit_.value_or(UINT64_MAX);
        Simulation simulation = full_simulation(budget);
        OrbitCache orbits(world_.rule, budget);
        GrowthFinder growth_finder(simulation, orbits, 0);
        std::optional<BoardCycle> cycle;
        const auto settled = run_until_settled(simulation, orbits, limit, [&] {
            note_how_far(simulation);
            // Let small oscillators be found as ash, which tells one object from several.
            const std::uint64_t shortest = std::max(
                shortest_large_period, most_cells_taken_apart / (simulation.population() + 1));
            cycle = find_recorded_cycle(simulation, {0, cells_}, shortest);
            return cycle || growth_finder.look() ||
                   (simulation.population() > world_.population() * 2 + most_methuselah_cells &&
                    breeds());
        });
        note_how_far(simulation);
        if (cycle) {
            return cycle_identity(*cycle, simulation);
        }
        const auto& growth = growth_finder.growth();
        // Several growers may yet come to work together.
        if (growth ? growth->growers.size() > 1 && breeds() : breeds_.value_or(false)) {
            return Identity{.kind = PatternClass::breeder};
        }
        if (growth) {
            return growth_identity(*growth, simulation, orbits);
        }
        if (!settled) {
            has_multiplied_ = simulation.population() > world_.population() * 8 + 10'000;
            return std::nullopt;
        }
        const TimedCells first = first_settled(*settled, simulation, rule_);
        const Ash& ash = settled->ash;
        if (first.time == 0) {
            return collection_identity(ash);
        }
        return settled_identity(first, ash.size() == 1 &&
                                           orbits.objects_in(*ash.front().orbit).size() == 1);
    }

    bool breeds()
    {
        if (!breeds_) {
            const auto seen =
                quadratic_growth_seen(world_, limit_.value_or(UINT64_MAX), options_, budget_);
            looked_ = std::max(looked_, seen.value_or(0));
            breeds_ = seen.has_value();
        }
        return *breeds_;
    }

    /// For a large oscillator, such as a gun whose stream ends at an eater.
    Identity cycle_identity(const BoardCycle& cycle, const Simulation& simulation) const
    {
        if (cycle.start.time == 0) {
            return coded_identity(cycle.period);
        }
        const World world = simulation.world_at(cycle.start);
        const PatternIdentifier later(world, options_, budget_, limit_);
        Identity identity = settled_identity(cycle.start);
        identity.becomes = std::make_shared<Identity>(later.coded_identity(cycle.period));
        identity.becomes->looked = cycle.period;
        later.measure(*identity.becomes, most_measured_cells / 4);
        return identity;
    }

    Identity growth_identity(const Growth& growth, const Simulation& simulation,
                             OrbitCache& orbits) const
    {
        if (growth.growers.size() > 1) {
            return {.growers = growth.growers.size()};
        }
        const Grower& grower = growth.growers.front();
        // Puffers that are far apart count as one, and the gliders of one may yet hit the trail of
        // another.
        if (grower.shift != Point{} && grower.bounds.longer_side() > growth.seen.time &&
            growth_changes_later(simulation.world_at(growth.seen), growth.population_period,
                                 options_, budget_)) {
            return {};
        }
        Identity identity = periodic_identity(growth.period, grower.shift);
        identity.emits = growth.emits;
        identity.wick_cells = growth.wick_cells;
        bool leaves_debris = growth.wick_cells > 0;
        for (Emission& emission : identity.emits) {
            emission.name = object_name(emission.apgcode, world_.rule);
            leaves_debris = leaves_debris || emission.heading == Point{};
        }
        const PatternClass moving = leaves_debris ? PatternClass::puffer : PatternClass::rake;
        identity.kind = identity.displacement ? moving : PatternClass::gun;
        if (growth.population_period <= longest_coded_growth &&
            world_.population() <= most_coded_growing_cells) {
            const Growth apart = without_bystanders(growth, simulation, orbits);
            identity.apgcode = growth_code(apart, apart.growers.front(), simulation);
            identity.name = object_name(identity.apgcode, world_.rule);
        }
        return identity;
    }

    void measure(Identity& identity, std::uint64_t most_cells = most_measured_cells) const
    {
        const std::uint64_t period = identity.period.value_or(UINT64_MAX);
        if (identity.kind > PatternClass::spaceship || period > longest_measured_period ||
            world_.population() * period > most_cells) {
            return;
        }
        // A spaceship on a torus flies as on the plane.
        World world = world_;
        world.rule.grid = identity.displacement ? Grid{} : world.rule.grid;
        Simulation simulation(world, options_, full_work_limit(world), budget_.silent(), engine_);
        identity.statistics = statistics_of(simulation, period);
        constexpr std::uint64_t largest_pseudo_object = 10'000;
        identity.pseudo = identity.kind == PatternClass::still_life && is_life_like(world.rule) &&
                          world.population() <= largest_pseudo_object &&
                          is_pseudo_still_life(cell_list_of(cells_), world.rule, budget_);
    }

    /// Objects that never meet are one oscillator or spaceship if they keep together.
    Identity collection_identity(const Ash& ash) const
    {
        const Orbit& first = *ash.front().orbit;
        std::uint64_t period = 1;
        for (const PlacedOrbit& placed : ash) {
            if (!placed.orbit->same_velocity(first) ||
                period > INT64_MAX / longest_settled_period) {
                return {.settles_at = world_.generation};
            }
            period = std::lcm(period, placed.orbit->period());
        }
        return periodic_identity(period, clamp_point(first.offset_at(period)));
    }

    std::optional<Identity> on_bounded_grid()
    {
        if (auto ship = spaceship_on_torus()) {
            return ship;
        }
        Simulation simulation = full_simulation(budget_);
        const auto cycle = find_board_cycle(simulation, limit_.value_or(UINT64_MAX));
        if (!cycle) {
            note_how_far(simulation);
            return std::nullopt;
        }
        looked_ = cycle->start.time + cycle->period;
        if (cycle->start.time == 0) {
            return coded_identity(cycle->period);
        }
        const bool small = simulation.population() * cycle->period <= most_coded_cells;
        return settled_identity(
            cycle->start, small && objects_on_board(simulation, *cycle, world_.rule).size() == 1);
    }

    /// A torus is the same everywhere, so a spaceship that fits on it flies as on the plane.
    std::optional<Identity> spaceship_on_torus()
    {
        constexpr std::uint64_t largest_ship = 10'000;
        constexpr std::uint64_t longest_period = 256;
        const Grid& grid = world_.rule.grid;
        if (grid.topology != Topology::torus || cells_.population() > largest_ship) {
            return std::nullopt;
        }
        const auto orbit = trace_orbit(cell_list_of(cells_), rule_, longest_period, budget_);
        if (!orbit || !orbit->moves() ||
            orbit->envelope.grown(rule_.range()).width() > grid.area().width() ||
            orbit->envelope.grown(rule_.range()).height() > grid.area().height()) {
            return std::nullopt;
        }
        looked_ = orbit->period();
        Identity identity = periodic_identity(orbit->period(), orbit->shift);
        if (is_worth_coding(orbit->period())) {
            identity.apgcode = apgcode_of(orbit->phases, true, rule_);
            identity.name = object_name(identity.apgcode, world_.rule);
        }
        return identity;
    }

    Identity settled_identity(const TimedCells& first, bool is_one_object = false) const
    {
        Identity identity{.kind =
                              first.cells.bounds() ? PatternClass::methuselah : PatternClass::dies,
                          .settles_at = world_.generation + first.time};
        if (is_one_object) {
            const World object = full_simulation(budget_).world_at(first);
            identity.becomes =
                std::make_shared<Identity>(life::identify(object, options_, budget_.silent()));
        }
        return identity;
    }

    bool is_worth_coding(std::uint64_t period) const
    {
        const auto width = static_cast<double>(cells_.bounds()->width());
        const auto height = static_cast<double>(cells_.bounds()->height());
        return can_analyse(world_) && std::max(width, height) <= largest_coded_side &&
               cells_.population() * period <= most_coded_cells &&
               width * height * static_cast<double>(period) <= largest_coded_area;
    }

    /// For a world that is periodic from the start. It has an apgcode and a name if it is small.
    Identity coded_identity(std::uint64_t period, Point shift = {}) const
    {
        Identity identity = periodic_identity(period, shift);
        if (is_worth_coding(period)) {
            std::vector<CellList> phases{cell_list_of(cells_)};
            Simulation simulation = full_simulation(budget_.silent());
            while (phases.size() < period) {
                simulation.advance(1);
                phases.push_back(cell_list_of(simulation.cells()));
            }
            identity.apgcode = apgcode_of(phases, identity.kind == PatternClass::spaceship, rule_);
            identity.name = object_name(identity.apgcode, world_.rule);
        }
        return identity;
    }

    void note_how_far(const Simulation& simulation)
    {
        looked_ = std::max(looked_, simulation.time());
    }

    const World& world_;
    Cells cells_;
    ListRule rule_;
    EngineOptions options_;
    std::shared_ptr<Engine> engine_;
    const Budget& budget_;
    std::optional<std::uint64_t> limit_;
    std::uint64_t looked_ = 0;
    bool has_multiplied_ = false;
    /// Nothing until breeds() is asked.
    std::optional<bool> breeds_;
};

} // namespace

std::string_view kind_name(PatternClass kind)
{
    constexpr std::array<std::string_view, 10> names{
        "still life", "oscillator", "spaceship",  "gun",  "puffer",
        "rake",       "breeder",    "methuselah", "dies", "unknown"};
    return names.at(static_cast<std::size_t>(kind));
}

Identity identify(const World& world, const EngineOptions& options, const Budget& budget,
                  std::optional<std::uint64_t> limit)
{
    if (world.rule.cells().unmarked()) {
        return identify(without_markings(world), options, budget, limit);
    }
    check_followable(world);
    return PatternIdentifier(world, options, budget, limit).identify();
}

std::string common_name(const Pattern& cells, const Rule& rule)
{
    if (!could_have_name(cells, rule)) {
        return "";
    }
    const CellList shape = cell_list_of(cells.moved_to({}));
    const auto orbit = trace_orbit(shape, *rule.block_table(), longest_named_period);
    return orbit ? orbit_name(*orbit, rule) : shape_name(cells, rule);
}

} // namespace life
