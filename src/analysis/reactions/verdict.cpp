// A board with a gun on it never settles, so a reaction is judged by comparing its islands with
// those that the board and the piece would have had apart. What differs is made or lost. The fate
// of the changed board tells which of those differences last.

#include "life/analysis/reactions/verdict.hpp"

namespace life {
namespace {

using Effect = Reaction::Effect;
using Flow = Reaction::Flow;

IslandKinds kinds_of(const std::vector<Island>& islands, OrbitCache& orbits)
{
    return {islands, orbits, longest_quick_orbit, largest_quick_island};
}

/// The islands of `all` that `without` lacks. Both lists are sorted.
std::vector<Island> difference(const std::vector<Island>& all, const std::vector<Island>& without)
{
    std::vector<Island> islands;
    std::ranges::set_difference(all, without, std::back_inserter(islands), std::less());
    return islands;
}

bool is_within(const Pattern& part, const Pattern& whole) { return (part - whole).empty(); }

bool is_within(const PlacedOrbit& part, std::uint64_t time, const Pattern& whole)
{
    const Point corner = clamp_point(part.corner_at(time));
    return std::ranges::all_of(part.orbit->phase_at(time),
                               [&](Point cell) { return whole.contains(cell + corner); });
}

/// Whether a spaceship, at `time`, is on its way from one part of the fate's machine to another.
bool is_captive(const PlacedOrbit& ship, const Fate& fate, std::uint64_t time)
{
    if (!fate.machine || time < fate.moment.time) {
        return false;
    }
    const std::uint64_t since = time - fate.moment.time;
    if (!fate.machine->phases.empty()) {
        return is_within(ship, 0, fate.machine->phase_at(since));
    }
    // A machine without phases has no streams, so the only other ships are those of the ash.
    return !is_within(ship, 0, ash_at(fate.ash, since).live());
}

/// Removes the objects that are in both lists. An unchanged object gets into them when a close
/// neighbour, which is in the same island, has changed.
void remove_shared_objects(std::vector<SeparateObject>& a, std::vector<SeparateObject>& b,
                           const Pattern& differing)
{
    std::erase_if(a, [&](const SeparateObject& one) {
        return std::erase_if(b, [&](const SeparateObject& other) {
                   return one.bounds == other.bounds && one.apgcode == other.apgcode &&
                          differing.cropped(one.bounds).empty();
               }) != 0;
    });
}

/// Whether an object at `time` is whole in every phase of the fate's machine. A gun's phases also
/// hold islands that would be still lifes only if they were left alone.
bool stays_whole(const PlacedOrbit& object, const Fate& fate, std::uint64_t time)
{
    const auto& machine = fate.machine;
    bool whole = !machine || !machine->phases.empty();
    for (std::uint64_t later = 0; whole && machine && later < machine->period; ++later) {
        whole = is_within(object, later, machine->phase_at(time - fate.moment.time + later));
    }
    return whole;
}

/// As islands_of, but a still life or a blinker is not joined to a spaceship that is passing it.
std::vector<Island> islands_apart_from_traffic(const Pattern& cells, const Fate& fate,
                                               std::uint64_t time, OrbitCache& orbits)
{
    if (!fate.machine || fate.machine->phases.empty() || time < fate.moment.time) {
        return islands_of(cells);
    }
    Pattern constant = cells;
    for (std::uint64_t later = 0; later < 2 * fate.machine->period; later += 2) {
        constant = constant & fate.machine->phase_at(time - fate.moment.time + later);
    }
    Ash objects = kinds_of(islands_of(constant), orbits).stationary;
    std::erase_if(objects,
                  [&](const PlacedOrbit& object) { return !stays_whole(object, fate, time); });
    const Pattern standing = ash_at(objects, 0).live();
    std::vector<Island> islands = islands_of(cells - standing);
    std::ranges::move(islands_of(standing), std::back_inserter(islands));
    return islands;
}

std::vector<Island> sorted(std::vector<Island> islands, const std::vector<Island>& more = {})
{
    islands.insert(islands.end(), more.begin(), more.end());
    std::sort(islands.begin(), islands.end());
    return islands;
}

class ReactionJudge {
public:
    ReactionJudge(const Comparison& comparison, const std::vector<Island>& changed,
                  const std::vector<Island>& apart, OrbitCache& orbits)
        : seen_(comparison), machine_(comparison.fate.machine), orbits_(orbits),
          piece_(comparison.piece.cells.live()), apart_(comparison.board.cells.live() | piece_),
          made_(kinds_of(difference(changed, apart), orbits)),
          lost_(kinds_of(difference(apart, changed), orbits)),
          made_busy_(cells_of(made_.busy).live()), lost_busy_(cells_of(lost_.busy).live())
    {
    }

    ReactionVerdict verdict()
    {
        reaction_.time = seen_.time;
        reaction_.board = seen_.changed;
        reaction_.piece_survives = is_within(piece_, seen_.changed);
        std::erase_if(made_.stationary, [&](const PlacedOrbit& object) {
            const bool passing = !stays_whole(object, seen_.fate, seen_.time);
            made_busy_ = passing ? made_busy_ | ash_at({object}, 0).live() : made_busy_;
            return passing;
        });
        if (!made_busy_.empty() && recovers()) {
            reaction_.piece_survives = true;
        } else {
            compare_stationary();
        }
        ReactionVerdict verdict{.caught_at_work = reaction_.changes_machine &&
                                                  (machine_ || made_.stationary.empty())};
        compare_streams();
        compare_ships();
        if (reaction_.changes_machine && !seen_.fate.proved) {
            reaction_.effect = Effect::unknown;
        }
        verdict.made = std::move(made_.stationary);
        verdict.made.insert(verdict.made.end(), made_.ships.begin(), made_.ships.end());
        verdict.reaction = std::move(reaction_);
        return verdict;
    }

    /// Whether the piece's objects stay whole throughout the machine's period.
    bool piece_is_idle() const
    {
        return std::ranges::all_of(
            kinds_of(seen_.piece.islands, orbits_).stationary,
            [&](auto object) { return stays_whole(object, seen_.fate, seen_.time); });
    }

private:
    std::uint64_t machine_time() const { return seen_.time - seen_.fate.moment.time; }

    /// Whether the piece is only at work, as a reflector in a dense stream always is. Most of its
    /// cells must be there, the rest must come back within the period, and no new cell may stay.
    bool recovers() const
    {
        if (!machine_ || machine_->phases.empty() || !made_.stationary.empty() ||
            !is_within(lost_busy_, piece_)) {
            return false;
        }
        const Pattern needed = ash_at(lost_.stationary, 0).live() | lost_busy_;
        Pattern debris = made_busy_ - apart_;
        for (const Pattern& phase : machine_->phases) {
            debris = debris & phase;
        }
        return debris.empty() && is_within(needed, machine_->trail) &&
               (piece_ & seen_.changed).population() * 2 > piece_.population();
    }

    void compare_stationary()
    {
        auto new_objects = objects_in(made_.stationary, orbits_);
        auto old_objects = objects_in(lost_.stationary, orbits_);
        const std::size_t with_shared = new_objects.size();
        remove_shared_objects(new_objects, old_objects, seen_.changed ^ apart_);
        if (new_objects.size() < with_shared) {
            keep_only(new_objects);
        }
        for (const SeparateObject& object : new_objects) {
            const Rect around = object.bounds.grown(1);
            const bool was_there = seen_.start.cropped(around) == seen_.changed.cropped(around);
            ++(was_there ? reaction_.saved : reaction_.made)[object.apgcode];
        }
        reaction_.changes_machine = !made_busy_.empty() || !is_within(lost_busy_, piece_);
        // If a machine has changed, the missing objects may be its parts, so they are not counted.
        if (reaction_.changes_machine) {
            return;
        }
        const auto is_of_piece = [&](const SeparateObject& object) {
            // The ash that an active piece would have left is lost, and not broken.
            return piece_.cropped(object.bounds).bounds() == object.bounds &&
                   !seen_.start.cropped(object.bounds).empty();
        };
        reaction_.breaks_piece = std::erase_if(old_objects, is_of_piece) > 0 || !lost_busy_.empty();
        count_objects(old_objects, reaction_.lost);
    }

    /// Reduces made_.stationary to these objects.
    void keep_only(const std::vector<SeparateObject>& objects)
    {
        Pattern cells;
        for (const SeparateObject& object : objects) {
            cells = cells | seen_.changed.cropped(object.bounds);
        }
        made_.stationary =
            ash_of(islands_of(cells), orbits_, longest_quick_orbit).value_or(made_.stationary);
    }

    /// Finds the new, stopped and thinned streams. One is old if its latest ship is also in apart_.
    void compare_streams()
    {
        std::map<Point, std::uint64_t> kept;
        for (const PlacedOrbit& ship : machine_ ? machine_->emitted : Ash{}) {
            if (is_within(ship, machine_time() % machine_->period, apart_)) {
                ++kept[ship.orbit->shift];
            } else {
                reaction_.headings.insert(ship.orbit->shift);
            }
        }
        if (!seen_.fate.proved || !seen_.board_fate.has_streams()) {
            return;
        }
        const Machine& guns = *seen_.board_fate.machine;
        std::map<Point, std::uint64_t> sent;
        for (const PlacedOrbit& ship : guns.emitted) {
            ++sent[ship.orbit->shift];
        }
        for (const auto& [heading, count] : sent) {
            if (kept[heading] == 0) {
                reaction_.stream = Flow::stops;
            } else if (kept[heading] * guns.period < count * machine_->period) {
                reaction_.stream = std::max(reaction_.stream, Flow::thins);
            }
        }
    }

    /// Takes the ships of new streams, and those that stay in the machine, out of the made ones.
    Ash take_endless_ships()
    {
        Ash endless;
        std::erase_if(made_.ships, [&](const PlacedOrbit& ship) {
            if (reaction_.headings.contains(ship.orbit->shift) ||
                is_captive(ship, seen_.fate, seen_.time)) {
                endless.push_back(ship);
                return true;
            }
            return false;
        });
        return endless;
    }

    void compare_ships()
    {
        const bool only_ships = reaction_.made.empty() && reaction_.lost.empty() &&
                                reaction_.saved.empty() && !reaction_.changes_machine;
        const Ash endless = take_endless_ships();
        count_objects(objects_in(made_.ships, orbits_), reaction_.made);
        count_objects(objects_in(lost_.ships, orbits_), reaction_.lost);
        reaction_.spares_ships = std::ranges::any_of(seen_.fate.ash, [&](const PlacedOrbit& ship) {
            return ship.orbit->moves() && is_within(ship, machine_time(), apart_);
        });
        if (!only_ships) {
            reaction_.effect = Effect::objects_changed;
        } else if (reaction_.breaks_piece) {
            reaction_.effect =
                board_goes_on(endless) ? Effect::piece_broken : Effect::objects_changed;
        } else {
            reaction_.effect = effect_on_ships(endless);
        }
        // The machine works differently, though no object and no stream shows it.
        const bool only_inside = reaction_.effect == Effect::objects_changed &&
                                 reaction_.stream == Flow::goes_on && reaction_.headings.empty() &&
                                 reaction_.new_period == 0;
        if (only_inside && (!endless.empty() || (only_ships && !reaction_.breaks_piece &&
                                                 made_.ships.empty() && lost_.ships.empty()))) {
            reaction_.changes_machine = true;
        }
    }

    bool board_goes_on(const Ash& endless) const
    {
        return !seen_.changed.empty() && made_.ships.empty() && endless.empty() &&
               reaction_.headings.empty() && reaction_.stream == Flow::goes_on;
    }

    /// The effect of a reaction that changes no stationary object.
    Effect effect_on_ships(const Ash& endless)
    {
        const auto was_captive = [&](const PlacedOrbit& ship) {
            return is_captive(ship, seen_.board_fate, seen_.time);
        };
        if (machine_ && reaction_.stream == Flow::goes_on &&
            std::ranges::any_of(lost_.ships, was_captive)) {
            reaction_.stream = Flow::stops;
        }
        const bool from_stream = reaction_.stream != Flow::goes_on;
        const bool makes_stream = !reaction_.headings.empty();
        reaction_.new_period = new_period();
        if (reaction_.new_period != 0 && !makes_stream) {
            return from_stream || !made_.ships.empty() ? Effect::objects_changed
                                                       : Effect::ships_looped;
        }
        // Ships that only meet each other are neither eaten nor turned.
        if (lost_.ships.empty() || (!reaction_.piece_survives && lost_.ships.size() > 1)) {
            return Effect::objects_changed;
        }
        if (made_.ships.empty() && endless.empty() && !makes_stream) {
            return Effect::ships_eaten;
        }
        ObjectCounts turned;
        const Ash& ships = from_stream ? endless : made_.ships;
        count_objects(objects_in(ships, orbits_), turned);
        const auto was_lost = [&](const auto& kind) { return reaction_.lost.contains(kind.first); };
        if (from_stream ? !made_.ships.empty() || !std::ranges::all_of(turned, was_lost)
                        : !endless.empty() || turned != reaction_.lost) {
            return Effect::objects_changed;
        }
        for (const PlacedOrbit& ship : makes_stream ? Ash{} : ships) {
            reaction_.headings.insert(ship.orbit->shift);
        }
        return Effect::ships_turned;
    }

    /// The period of the machine around the piece, unless the board and the piece had that apart.
    std::uint64_t new_period() const
    {
        if (!machine_ || seen_.period_apart == 0 || seen_.period_apart % machine_->period == 0) {
            return 0;
        }
        if (machine_->phases.empty()) {
            return machine_->period;
        }
        const Rect around = piece_.bounds().value_or(whole_plane).grown(island_reach);
        std::vector<std::uint64_t> hashes;
        hashes.reserve(machine_->period);
        for (const Pattern& phase : machine_->phases) {
            hashes.push_back(phase.cropped(around).hash());
        }
        std::uint64_t period = 1;
        while (machine_->period % period != 0 ||
               !std::ranges::equal(std::span(hashes).subspan(period),
                                   std::span(hashes).first(hashes.size() - period))) {
            ++period;
        }
        return seen_.period_apart % period == 0 ? 0 : period;
    }

    const Comparison& seen_;
    const std::optional<Machine>& machine_;
    OrbitCache& orbits_;
    const Pattern& piece_;
    Pattern apart_;
    /// The islands that only the changed board has, and those that only it lacks.
    IslandKinds made_, lost_;
    /// The cells among them that belong to no lasting object.
    Pattern made_busy_, lost_busy_;
    Reaction reaction_;
};

} // namespace

ReactionVerdict verdict_on(const Comparison& comparison, OrbitCache& orbits, const Budget& budget)
{
    const Pattern& changed = comparison.changed;
    if (changed == (comparison.board.cells.live() | comparison.piece.cells.live())) {
        return {.reaction = {.effect = Effect::none,
                             .piece_survives = true,
                             .time = comparison.time,
                             .board = changed},
                .caught_at_work = comparison.fate.machine &&
                                  !ReactionJudge(comparison, {}, {}, orbits).piece_is_idle()};
    }
    const auto judged = [&](std::vector<Island> together, std::vector<Island> board) {
        return ReactionJudge(comparison, sorted(std::move(together)),
                             sorted(std::move(board), comparison.piece.islands), orbits)
            .verdict();
    };
    ReactionVerdict verdict = judged(islands_of(changed, budget), comparison.board.islands);
    if (!verdict.reaction.changes_machine || !comparison.fate.machine) {
        return verdict;
    }
    return judged(islands_apart_from_traffic(changed, comparison.fate, comparison.time, orbits),
                  islands_apart_from_traffic(comparison.board.cells.live(), comparison.board_fate,
                                             comparison.time, orbits));
}

void count_objects(const std::vector<SeparateObject>& objects, ObjectCounts& counts)
{
    for (const SeparateObject& object : objects) {
        ++counts[object.apgcode];
    }
}

} // namespace life
