#pragma once

#include "life/analysis/settling/simulation.hpp"

namespace life {

/// Objects of one kind that go one way.
struct Emission {
    std::string apgcode;
    /// The signs of their velocity.
    Point heading;
    std::uint64_t count = 0;
    /// Empty if they have none.
    std::string name;
};

/// A gun, a puffer or a rake.
struct Grower {
    /// How far it moves in a period of the Growth.
    Point shift;
    /// Its cells, with its streams and its trail, but without objects that were there before.
    Cells cells;
    /// The bounds of its working parts, without the streams and the trail.
    Rect bounds;
};

/// A world that gains the same objects in each period, for ever.
struct Growth {
    TimedCells seen;
    std::uint64_t period = 0;
    /// A multiple of the period, with which the gain in population repeats.
    std::uint64_t population_period = 0;
    /// Growers that have the same velocity count as one.
    std::vector<Grower> growers;
    /// The output of one period, most common first.
    std::vector<Emission> emits;
    /// The cells gained in a period by a trail that does not come apart into objects.
    std::uint64_t wick_cells = 0;
    /// All that belongs to no grower, at the moment `seen`.
    Ash rest;
};

/// The populations of successive generations.
using Populations = std::span<const std::uint64_t>;

/// Whether the gain over `lag` generations has repeated with `period` throughout the last `window`.
bool gain_repeats(Populations populations, std::size_t period, std::size_t lag, std::size_t window);

/// Watches a simulation on the unbounded plane for growth.
class GrowthFinder {
public:
    /// It records no populations before time `start`, since recording slows the run.
    GrowthFinder(Simulation& simulation, OrbitCache& orbits, std::uint64_t start = 1024);

    /// Call it now and then as the simulation runs. Tells whether growth() now has an answer.
    bool look();
    const std::optional<Growth>& growth() const { return growth_; }

private:
    Simulation& simulation_;
    OrbitCache& orbits_;
    std::uint64_t start_;
    std::uint64_t first_population_;
    std::uint64_t first_extent_;
    std::optional<Growth> growth_;
};

} // namespace life
