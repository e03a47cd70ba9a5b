#pragma once

#include "life/analysis/settling/orbit.hpp"

#include <unordered_map>

namespace life {

/// One of the objects that an orbit or a repeating board separates into.
struct SeparateObject {
    std::string apgcode;
    /// Its bounds in the first phase.
    Rect bounds;
};

/// Remembers what each shape does alone on the plane, since the same few turn up again and again.
/// What it holds affects only speed, never an answer. One thread uses it at a time.
class OrbitCache {
public:
    OrbitCache(const Rule& rule, const Budget& budget);

    const ListRule& rule() const { return list_rule_; }

    /// The orbit of cells whose bounds start at 0,0, or null if they do not return within
    /// `max_period`. It stays valid until trim().
    const Orbit* orbit_of(const CellList& shape, std::uint64_t max_period);

    /// The orbit must be one that orbit_of gave.
    const std::vector<SeparateObject>& objects_in(const Orbit& orbit);

    /// Forgets everything if it has grown large.
    void trim();

private:
    struct KnownShape {
        std::optional<Orbit> orbit;
        std::uint64_t periods_tried = 0;
    };

    Rule rule_;
    ListRule list_rule_;
    Budget budget_;
    std::unordered_map<CellList, KnownShape, CellListHash> shapes_;
    std::unordered_map<const Orbit*, std::vector<SeparateObject>> objects_;
    std::size_t cells_held_ = 0;
};

} // namespace life
