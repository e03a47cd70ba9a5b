#pragma once

#include "life/analysis/growth/growth.hpp"

namespace life {

/// The islands of a world at one time.
struct IslandMap {
    explicit IslandMap(const Cells& all, const Budget& budget);

    Cells cells;
    std::vector<Island> islands;
    /// Each shape's islands, by its hash.
    std::unordered_map<std::size_t, std::vector<std::size_t>> by_shape;
    std::unordered_multimap<Point, std::size_t, PointHash> by_corner;

    /// The island that is `other` moved by `shift`.
    std::optional<std::size_t> find(const Island& other, Point shift) const;
};

/// Compares a world with itself a period later, as seen from what grows in it. That is the same as
/// before, and so are its streams but for their far ends. What differs there is one period's
/// output.
class PeriodComparison {
public:
    enum class Finding { grows, something_will_meet, differs };

    /// `spare` is an engine that it may load.
    PeriodComparison(const Simulation& simulation, const TimedCells& before, OrbitCache& orbits,
                     Engine& spare);

    Finding compare(const Cells& after, std::uint64_t period);

    // These are for after compare() has said `grows`.

    Growth growth() const;
    /// Whether the cells of one more period on bear it out.
    bool is_borne_out(const Cells& later) const;

private:
    /// The islands that no shift accounts for.
    struct Unmatched {
        std::vector<bool> before;
        std::vector<bool> after;
    };

    Unmatched unmatched(const std::vector<Point>& shifts) const;
    std::optional<Point> likeliest_shift(const Unmatched& left) const;
    bool explains_output(const std::vector<Point>& shifts);
    std::optional<Ash> ash_among(const IslandMap& map, const std::vector<bool>& chosen,
                                 std::uint64_t longest_period);
    bool count_output(const Ash& before, const Ash& after, const std::vector<Point>& shifts);
    bool will_meet() const;
    /// The islands that move by `shift`. Those of the body are not just passing through its frame.
    std::vector<Island> islands_of_grower(Point shift, bool body_only) const;

    const Simulation& simulation_;
    OrbitCache& orbits_;
    Engine& spare_;
    std::uint64_t time_;
    IslandMap before_;
    /// For each island before. Null for one at work, which is not a small periodic object.
    std::vector<const Orbit*> orbits_before_;

    std::optional<IslandMap> after_;
    std::uint64_t period_ = 0;
    std::vector<Point> shifts_;
    Ash rest_before_;
    Ash rest_after_;
    std::vector<Emission> emits_;
};

} // namespace life
