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

/// Compares a world with itself a period later, in the frame of each gun, puffer or rake in it. In
/// that frame the grower is unchanged, and so are its streams except at their far ends. The
/// difference at those ends is one period's output.
class PeriodComparison {
public:
    enum class Finding { grows, something_will_meet, differs };

    /// `spare` is an engine that it may use for runs of its own.
    PeriodComparison(const Simulation& simulation, const TimedCells& before, OrbitCache& orbits,
                     Engine& spare);

    Finding compare(const Cells& after, std::uint64_t period);

    // These are for after compare() has said `grows`.

    Growth growth() const;
    /// Whether `later`, the cells after one more period, are as the finding predicts.
    bool is_borne_out(const Cells& later) const;

private:
    /// For each island, whether it has no copy in the other generation at any of the shifts.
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
    /// The islands that recur moved by `shift`. `body_only` leaves out the stream and the trail.
    std::vector<Island> islands_of_grower(Point shift, bool body_only) const;

    const Simulation& simulation_;
    OrbitCache& orbits_;
    Engine& spare_;
    std::uint64_t time_;
    IslandMap before_;
    /// The orbit of each island of before_. Null for a busy one: not a small periodic object.
    std::vector<const Orbit*> orbits_before_;

    std::optional<IslandMap> after_;
    std::uint64_t period_ = 0;
    std::vector<Point> shifts_;
    Ash rest_before_;
    Ash rest_after_;
    std::vector<Emission> emits_;
};

} // namespace life
