#pragma once

#include "life/analysis/orbit.hpp"

#include <unordered_map>

namespace life {

/// Remembers what each shape does alone on the plane, since the same few turn up again and again.
/// What it holds affects only speed, never an answer. One thread uses it at a time.
class Catalogue {
public:
    /// One of the objects that an orbit separates into.
    struct Object {
        std::string apgcode;
        bool moves = false;
        /// In the orbit's first phase.
        Rect bounds;
    };

    Catalogue(const Rule& rule, const Budget& budget);

    const RuleTable& table() const { return rule_.table; }

    /// The orbit of cells whose bounds start at 0,0, or null if they do not return within
    /// `max_period`. It stays valid until trim().
    const Orbit* orbit_of(const CellList& shape, std::uint64_t max_period);

    /// The orbit must be one of this catalogue's.
    const std::vector<Object>& objects_in(const Orbit& orbit);

    /// Forgets everything if it has grown large.
    void trim();

private:
    struct Entry {
        std::optional<Orbit> orbit;
        std::uint64_t periods_tried = 0;
    };

    Rule rule_;
    Budget budget_;
    std::unordered_map<CellList, Entry, CellListHash> shapes_;
    std::unordered_map<const Orbit*, std::vector<Object>> objects_;
    std::size_t cells_held_ = 0;
};

} // namespace life
