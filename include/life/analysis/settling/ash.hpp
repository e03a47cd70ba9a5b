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

/// A world as groups of cells that are each periodic alone. They may still meet.
using Ash = std::vector<PlacedOrbit>;

/// The cells at any time, past or future, if no group disturbed another.
Cells ash_at(const Ash& ash, Wide time);

/// The same ash with its clock reset, so that `time` becomes time 0.
Ash ash_from_time(const Ash& ash, Wide time, OrbitCache& orbits);

/// The separate objects of the ash, with their bounds at time 0.
std::vector<SeparateObject> objects_in(const Ash& ash, OrbitCache& orbits);

/// Cells that are at most this far apart have a neighbour in common.
constexpr Coord island_reach = 2;

/// A group of a world's cells. The bounds of `shape` start at 0,0, which is at `corner`.
struct Island {
    CellList shape;
    Point corner;

    Rect bounds() const { return bounds_of(shape).moved(corner); }

    friend bool operator<(const Island& a, const Island& b)
    {
        return a.corner != b.corner ? a.corner < b.corner : a.shape < b.shape;
    }
};

/// Groups the cells that are within island_reach of each other.
std::vector<Island> islands_of(const Cells& cells, const Budget& budget = {});

/// Makes one Island of the cells in each island of `trail`, which must cover all of `cells`.
std::vector<Island> islands_along(const Cells& cells, const Pattern& trail,
                                  const Budget& budget = {});

/// The cells of the islands, each in its place.
Cells cells_of(const std::vector<Island>& islands);

/// Islands, divided by what each does when it is run alone.
struct IslandKinds {
    /// An island of more than `most_cells` is not run, and counts as busy.
    IslandKinds(const std::vector<Island>& islands, OrbitCache& orbits, std::uint64_t max_period,
                std::size_t most_cells = SIZE_MAX);

    Ash ships;
    Ash stationary;
    /// Those that do not return within `max_period`.
    std::vector<Island> busy;
};

/// Runs each island alone. Gives nothing unless all of them return within `max_period`.
std::optional<Ash> ash_of(const std::vector<Island>& islands, OrbitCache& orbits,
                          std::uint64_t max_period);

} // namespace life
