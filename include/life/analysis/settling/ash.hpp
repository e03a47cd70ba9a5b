#pragma once

#include "life/analysis/settling/orbit_cache.hpp"

namespace life {

/// Periodic cells at their place on the plane.
struct PlacedOrbit {
    const Orbit* orbit = nullptr;
    /// Where the orbit's 0,0 is at time 0.
    Point corner;

    WidePoint corner_at(Wide time) const { return widen(corner) + orbit->offset_at(time); }
    Rect bounds_at(Wide time) const
    {
        return bounds_of(orbit->phase_at(time)).moved(clamp_point(corner_at(time)));
    }
};

inline bool is_ship(const PlacedOrbit& placed) { return placed.orbit->moves(); }

/// A world as groups of cells that are each periodic alone. They may still meet.
using Ash = std::vector<PlacedOrbit>;

/// The cells at any time, past or future, if no group disturbed another.
Cells ash_at(const Ash& ash, Wide time);

/// The same ash with its clock reset, so that `time` becomes time 0.
Ash ash_from_time(const Ash& ash, Wide time, OrbitCache& orbits);

/// The separate objects of the ash, with their bounds at time 0.
std::vector<SeparateObject> objects_in(const Ash& ash, OrbitCache& orbits);

/// A group of a world's cells. The bounds of `shape` start at 0,0, which is at `corner`.
struct Island {
    CellList shape;
    Point corner;

    Rect bounds() const { return bounds_of(shape).moved(corner); }
    Cells cells() const { return cells_of(shape).moved(corner); }

    friend bool operator<(const Island& a, const Island& b)
    {
        return a.corner != b.corner ? a.corner < b.corner : a.shape < b.shape;
    }
};

/// Groups the cells that are within `reach` of each other.
std::vector<Island> islands_of(const Cells& cells, const Budget& budget = {},
                               Coord reach = island_reach);
/// Makes one Island of the cells in each island of `trail`, which must cover all of `cells`.
std::vector<Island> islands_along(const Cells& cells, const Pattern& trail,
                                  const Budget& budget = {}, Coord reach = island_reach);
/// The cells of the islands, each in its place.
Cells cells_of(const std::vector<Island>& islands);

/// Islands, divided by what each does when it is run alone.
struct IslandKinds {
    /// An island of more than `most_cells` is not run, and counts as busy.
    IslandKinds(const std::vector<Island>& islands, OrbitCache& orbits, std::uint64_t max_period,
                std::size_t most_cells = SIZE_MAX);

    /// The ships and the stationary objects.
    Ash periodic() const;
    void add_periodic(const IslandKinds& other);

    Ash ships;
    Ash stationary;
    /// Those that do not return within `max_period`.
    std::vector<Island> busy;
};

/// The kinds of the cells' islands, with the busy ones regrouped where that makes them periodic:
/// the islands of one object are joined, and a spaceship is parted from what it is about to hit.
IslandKinds loose_objects(const Cells& cells, OrbitCache& orbits, std::uint64_t max_period,
                          const Budget& budget);

/// Runs each island alone. Gives nothing unless all of them return within `max_period`.
std::optional<Ash> ash_of(const std::vector<Island>& islands, OrbitCache& orbits,
                          std::uint64_t max_period);

} // namespace life
