// The cells are divided into objects, which are moved back by arithmetic. An oscillator may be
// several islands, and may hold spaceships of its own, so several divisions are tried. The first
// whose result runs forward to the present cells is the answer.
#include "life/analysis/building/rewind.hpp"

#include "life/analysis/building/touching_ships.hpp"
#include "life/analysis/objects/forms.hpp"
#include "life/analysis/objects/names.hpp"
#include "life/analysis/settling/meeting.hpp"
#include "life/analysis/settling/settling.hpp"
#include "life/analysis/settling/settling_finder.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"
#include "life/world/markings.hpp"

#include <fmt/format.h>
#include <numeric>

namespace life {
namespace {

constexpr std::uint64_t longest_loose_period = 32;
constexpr WorkLimit rewind_watch_limit{.generations = longest_settled_period,
                                       .cell_generations = 100'000'000,
                                       .population = max_analysed_cells};

/// Two objects that meet at `time`. If it takes three, these are two of them.
std::pair<PlacedOrbit, PlacedOrbit> pair_that_meets(Ash ash, Wide time, const ListRule& rule)
{
    std::ranges::sort(ash, {}, [&](const PlacedOrbit& one) { return one.bounds_at(time).left; });
    std::pair close(ash.front(), ash.back());
    for (auto one = ash.begin(); one != ash.end(); ++one) {
        const Rect reach = one->bounds_at(time).grown(rule.reach());
        for (auto other = one + 1; other != ash.end() && other->bounds_at(time).left <= reach.right;
             ++other) {
            if (overlap(reach, other->bounds_at(time))) {
                close = {*one, *other};
                if (first_meeting({*one, *other}, rule, time) == time) {
                    return close;
                }
            }
        }
    }
    return close;
}

class Rewinder {
public:
    /// `world` has no markings.
    Rewinder(const World& world, std::uint64_t ticks, const EngineOptions& options,
             const Budget& budget, const PlaceWording& place_text)
        : world_(world), ticks_(ticks), options_(options), budget_(budget), place_text_(place_text),
          orbits_(world.rule, budget)
    {
    }

    Cells past()
    {
        if (const auto cycle = find_cycle(world_, options_, budget_)) {
            // A cycle is found by running it, so only a board's edges could make it wrong.
            Cells past = on_board(cycle->cells_at(-Wide{ticks_}));
            if (!world_.rule.grid.bounded() || leads_here(past)) {
                return past;
            }
        }
        if (auto past = past_of_objects()) {
            return *past;
        }
        throw Error(obstacle());
    }

private:
    /// Tries each way to divide the cells into objects, the quickest first.
    std::optional<Cells> past_of_objects()
    {
        const IslandKinds kinds =
            loose_objects(cells_with_parity(world_), orbits_, longest_loose_period, budget_);
        busy_ = cells_of(kinds.busy).occupied();
        if (auto past = kinds.busy.empty() ? past_of(kinds.periodic()) : std::nullopt) {
            return past;
        }
        if (auto past = past_with_touching_ships()) {
            return past;
        }
        for (const std::uint64_t window :
             {longest_loose_period, std::uint64_t{256}, longest_settled_period}) {
            if (auto past = past_by_watching(kinds.ships, window)) {
                return past;
            }
            if (auto past = kinds.ships.empty() ? std::nullopt : past_by_watching({}, window)) {
                return past;
            }
        }
        return std::nullopt;
    }

    /// Cuts the common spaceships out of the islands that are not periodic. A part of an oscillator
    /// can look like a ship, so it then tries again, leaving each one uncut in turn.
    std::optional<Cells> past_with_touching_ships()
    {
        constexpr std::uint64_t most_crowded_cells = 2000;
        constexpr std::size_t most_left_in = 8;
        if (world_.rule.block_table() == nullptr) {
            return std::nullopt;
        }
        const Cells& cells = world_.cells;
        const Cells crowded = cells_of(IslandKinds(islands_of(cells, budget_), orbits_,
                                                   longest_loose_period, most_crowded_cells)
                                           .busy);
        const Ash guesses = crowded.population() <= most_crowded_cells
                                ? ships_within(crowded.live(), orbits_, budget_)
                                : Ash{};
        for (std::size_t trial = 0;
             !guesses.empty() && trial <= std::min(guesses.size(), most_left_in); ++trial) {
            Ash ships = guesses;
            if (trial > 0) {
                ships.erase(ships.begin() + static_cast<std::ptrdiff_t>(trial - 1));
            }
            IslandKinds rest = loose_objects(cells.live() - ash_at(ships, 0).live(), orbits_,
                                             longest_loose_period, budget_);
            std::ranges::copy(ships, std::back_inserter(rest.ships));
            if (auto past = rest.busy.empty()
                                ? past_of(rest.periodic())
                                : past_by_watching(rest.ships, 2 * longest_loose_period)) {
                return past;
            }
        }
        return std::nullopt;
    }

    /// Takes the `ships` as they are, and joins the other cells into objects by their trails.
    std::optional<Cells> past_by_watching(Ash ships, std::uint64_t window)
    {
        const Cells rest = cells_with_parity(world_).painted(ash_at(ships, 0).occupied(), 0);
        World plane = world_;
        plane.rule.grid = {};
        Simulation simulation(plane, options_, rewind_watch_limit, budget_.silent());
        simulation.resume_from({0, rest});
        const Pattern trail = trail_of(simulation, window);
        Ash ash = std::move(ships);
        for (const Island& island : islands_along(rest, trail, budget_, orbits_.rule().reach())) {
            const Orbit* orbit = orbits_.orbit_of(island.shape, window);
            if (orbit == nullptr) {
                const Pattern own = island.cells().occupied();
                restless_ = (own & busy_).empty() ? restless_ : own & busy_;
                return std::nullopt;
            }
            ash.push_back({orbit, island.corner});
        }
        return past_of(ash);
    }

    std::optional<Cells> past_of(const Ash& ash)
    {
        if (meets_within(ash, ticks_)) {
            colliding_ = colliding_.empty() ? ash : colliding_;
            return std::nullopt;
        }
        const Cells cells = ash_at(ash, -Wide{ticks_});
        const Cells past = on_board(world_.rule.alternates() ? cells.occupied() : cells);
        return leads_here(past) ? std::optional(past) : std::nullopt;
    }

    bool meets_within(const Ash& ash, std::uint64_t ticks) const
    {
        return first_meeting(ash, orbits_.rule(), -Wide{ticks}, budget_).value_or(0) < 0;
    }

    /// Wraps the cells round a torus.
    Cells on_board(const Cells& cells) const
    {
        const Grid& grid = world_.rule.grid;
        if (grid.topology != Topology::torus) {
            return cells;
        }
        CellList list = cell_list_of(cells);
        for (ListedCell& cell : list) {
            cell = {grid.wrapped(cell), cell.state};
        }
        return cells_of(list);
    }

    bool leads_here(const Cells& past)
    {
        // Only the parity of the generation matters. Subtracting the ticks could go below 0.
        const World earlier{
            .rule = world_.rule, .generation = world_.generation + ticks_ % 2, .cells = past};
        const bool leads = world_.rule.grid.area().contains(past.bounds().value_or(Rect{})) &&
                           advanced(earlier, ticks_, options_, budget_).cells == world_.cells;
        hits_edge_ = hits_edge_ || !leads;
        return leads;
    }

    std::string obstacle() const
    {
        const std::string start = "cannot go back " + counted(ticks_, "tick");
        if (hits_edge_) {
            return start + ": some cells would meet the edge of the board, or each other across it";
        }
        if (colliding_.empty()) {
            const CellList cells = cell_list_of(restless_.empty() ? busy_ : restless_);
            return fmt::format(
                "{}: the cells{} are not a still life, an oscillator or a spaceship{}", start,
                cells.empty() ? "" : where(cells.front()),
                world_.rule.grid.bounded() ? ", or lie at the edge of the board" : "");
        }
        std::uint64_t possible = 0;
        for (std::uint64_t too_far = ticks_; too_far - possible > 1;) {
            const std::uint64_t middle = std::midpoint(possible, too_far);
            (meets_within(colliding_, middle) ? too_far : possible) = middle;
        }
        const auto [one, other] = pair_that_meets(colliding_, -Wide{possible} - 1, orbits_.rule());
        return fmt::format("{}: {} and {} would collide {} ago", start, described(one),
                           described(other), counted(possible + 1, "tick"));
    }

    std::string described(const PlacedOrbit& object) const
    {
        const std::string name = orbit_name(*object.orbit, world_.rule);
        const std::string kind = object.orbit->moves() ? "spaceship" : "object";
        return "the " + (name.empty() ? kind : name) + where(object.bounds_at(0).top_left());
    }

    std::string where(Point cell) const { return place_text_ ? " at " + place_text_(cell) : ""; }

    const World& world_;
    std::uint64_t ticks_;
    const EngineOptions& options_;
    const Budget& budget_;
    const PlaceWording& place_text_;
    OrbitCache orbits_;
    // Why the divisions that were tried have failed.
    Ash colliding_;
    /// The cells of the islands that are not periodic, and those among them that no trail explains.
    Pattern busy_;
    Pattern restless_;
    bool hits_edge_ = false;
};

} // namespace

Cells rewound(const World& world, std::uint64_t ticks, const EngineOptions& options,
              const Budget& budget, const PlaceWording& place_text)
{
    check_followable(world);
    const World plain = without_markings(world);
    if (plain.is_extinct()) {
        return world.cells;
    }
    Cells past = Rewinder(plain, ticks, options, budget, place_text).past();
    if (!world.rule.cells().unmarked()) {
        return past;
    }
    World earlier = world;
    earlier.cells = with_live_cells(world.cells, past.live());
    if (has_boundary_cells(world) &&
        advanced(earlier, ticks, options, budget).living() != world.living()) {
        throw Error(fmt::format("cannot go back {}: some cells would meet boundary cells (state 6)",
                                counted(ticks, "tick")));
    }
    return earlier.cells;
}

} // namespace life
