#include "life/analysis/settling/collection.hpp"

#include "life/analysis/settling/settling_finder.hpp"
#include "life/format/patterns/object_kind.hpp"

// A collection is oscillators side by side. A short watch finds the small ones. A large one looks
// like several parts, with gliders between them. So each such part is run alone, in a box that
// grows to hold all that it does. If the box reaches another part, the two are joined and rerun.

namespace life {
namespace {

constexpr std::uint64_t collection_watch = 256;
constexpr std::uint64_t most_collection_cells = 1'000'000;
/// How far sparks and gliders may go beyond the cells of the first generation.
constexpr Coord collection_margin = 64;

struct CollectionPart {
    CellList cells;
    Rect box;
    /// 0 while it is unknown.
    std::uint64_t period = 0;
};

/// True if most of the cells are soon back in place, but not all, and none has left `area`.
bool looks_like_collection(Simulation& trial, const Rect& area)
{
    const Pattern start = trial.cells().occupied();
    for (const std::uint64_t generations : {60, 900}) {
        trial.advance(generations);
        const Pattern now = trial.cells().occupied();
        if ((now & start).population() < start.population() / 2 || now == start ||
            !area.contains(*now.bounds())) {
            return false;
        }
    }
    return true;
}

class CollectionSplitter {
public:
    CollectionSplitter(Simulation& trial, Simulation& spare, const Rect& area)
        : trial_(trial), spare_(spare), area_(area)
    {
    }

    std::vector<CollectionPart> parts;

    void watch(OrbitCache& orbits)
    {
        for (Island& island : watch_islands(trial_, collection_watch)) {
            const Orbit* orbit = orbits.orbit_of(island.shape, collection_watch);
            const bool known = orbit != nullptr && !orbit->moves();
            const Rect box =
                (known ? orbit->envelope : bounds_of(island.shape)).moved(island.corner);
            move_cells(island.shape, island.corner);
            parts.push_back({std::move(island.shape), box, known ? orbit->period() : 0});
        }
    }

    /// Tries the largest parts first, since a small fragment of an oscillator dies when alone.
    bool find_periods()
    {
        for (;;) {
            const auto next = std::ranges::max_element(parts, {}, [](const CollectionPart& part) {
                return part.period == 0 ? part.cells.size() : 0;
            });
            if (next->period != 0) {
                return true;
            }
            CollectionPart part = std::move(*next);
            parts.erase(next);
            while (take_in_neighbours(part) || part.period == 0) {
                if (!run_alone(part)) {
                    return false;
                }
            }
            parts.push_back(std::move(part));
        }
    }

private:
    bool take_in_neighbours(CollectionPart& part)
    {
        const auto take = [&](const CollectionPart& other) {
            if (!overlap(part.box.grown(reach_of(trial_.rule())), other.box)) {
                return false;
            }
            part.cells.insert(part.cells.end(), other.cells.begin(), other.cells.end());
            part.box = hull(part.box, other.box);
            part.period = 0;
            return true;
        };
        bool any = false;
        while (std::erase_if(parts, take) != 0) {
            any = true;
        }
        return any;
    }

    /// Runs the part until it returns or takes in a neighbour. False if it does neither.
    bool run_alone(CollectionPart& part)
    {
        const Cells start = cells_of(part.cells);
        spare_.restart_from({trial_.time(), start});
        while (!spare_.exhausted() && spare_.population() > 0 && area_.contains(part.box)) {
            spare_.advance(1);
            if (const Rect box = *hull(part.box, spare_.bounds()); box != part.box) {
                part.box = box;
                if (take_in_neighbours(part)) {
                    return true;
                }
            }
            if (spare_.population() == part.cells.size() && spare_.cells() == start) {
                part.period = spare_.simulated();
                return true;
            }
        }
        return false;
    }

    Simulation& trial_;
    Simulation& spare_;
    Rect area_;
};

bool fits_orbit(const CollectionPart& part, std::uint64_t cells_in_all_phases)
{
    return part.period <= longest_settled_period &&
           part.period * part.cells.size() <= cells_in_all_phases;
}

/// `parts` hold their cells at the present time of `actual`. To find when the world settled, they
/// are run back to time 0, and then forwards in `ideal`, beside the true world, until both agree.
ObjectsAtMoment settled_collection(std::vector<CollectionPart>& parts, const TimedCells& start,
                                   Simulation& actual, Simulation& ideal, OrbitCache& orbits)
{
    const std::uint64_t now = actual.time();
    Ash ash;
    std::vector<SeparateObject> oversized;
    Cells backwards;
    for (CollectionPart& part : parts) {
        if (fits_orbit(part, most_coded_cells)) {
            sort_cells(part.cells);
            const Point corner = move_to_origin(part.cells);
            ash.push_back({orbits.orbit_of(part.cells, part.period), corner});
            continue;
        }
        ideal.restart_from({now, cells_of(part.cells)});
        ideal.advance(part.period - now % part.period);
        backwards = backwards.overlaid(ideal.cells());
        oversized.push_back({oversized_apgcode(part.period), part.box});
    }
    ideal.restart_from({0, backwards.overlaid(ash_at(ash, -Wide{now}))});
    actual.restart_from(start);
    while (actual.time() < now && actual.cells() != ideal.cells()) {
        actual.advance(1);
        ideal.advance(1);
    }
    ObjectsAtMoment settled{
        actual.moment(), objects_in(ash_from_time(ash, Wide{actual.time()} - now, orbits), orbits)};
    settled.objects.insert(settled.objects.end(), oversized.begin(), oversized.end());
    return settled;
}

} // namespace

std::optional<ObjectsAtMoment> split_collection(Simulation& simulation, OrbitCache& orbits)
{
    constexpr std::uint64_t fewest_cells = 100;
    if (simulation.population() < fewest_cells || simulation.population() > most_collection_cells) {
        return std::nullopt;
    }
    const TimedCells start = simulation.moment();
    const Rect area = start.cells.bounds()->grown(collection_margin);
    Simulation trial = simulation.branch(start);
    if (!looks_like_collection(trial, area)) {
        return std::nullopt;
    }
    Simulation spare = simulation.branch(start);
    CollectionSplitter splitter(trial, spare, area);
    splitter.watch(orbits);
    const auto is_ordinary = [](const CollectionPart& part) {
        return fits_orbit(part, max_orbit_cells);
    };
    if (splitter.parts.empty() || !splitter.find_periods() ||
        std::ranges::all_of(splitter.parts, is_ordinary)) {
        return std::nullopt;
    }
    return settled_collection(splitter.parts, start, trial, spare, orbits);
}

} // namespace life
