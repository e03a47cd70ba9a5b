#pragma once

#include "life/analysis/settling/orbit_cache.hpp"
#include "life/engine/soup/soup_field.hpp"

#include <unordered_set>

namespace life {

/// Names the objects in a field that is asleep, as a census would.
class FieldAshNamer {
public:
    explicit FieldAshNamer(OrbitCache& orbits) : orbits_(orbits) {}

    /// Appends one for each object. The strings live as long as this FieldAshNamer.
    void add_apgcodes(SoupField& field, std::vector<const std::string*>& apgcodes);

private:
    using Apgcodes = std::vector<const std::string*>;

    /// A trail and its live cells, as 8 by 8 bits.
    struct SmallTrail {
        std::uint64_t places = 0;
        std::uint64_t live = 0;

        bool operator==(const SmallTrail&) const = default;
    };
    struct SmallTrailHash {
        std::size_t operator()(const SmallTrail& trail) const noexcept;
    };

    static std::optional<SmallTrail> small_trail_of(std::span<const TrailCell> trail);
    /// Empty unless the live cells, run alone, stay within the trail.
    Apgcodes apgcodes_of(std::span<const TrailCell> trail);
    bool add_group(std::span<const TrailCell> trail, Apgcodes& apgcodes);

    OrbitCache& orbits_;
    std::unordered_set<std::string> all_apgcodes_;
    std::unordered_map<SmallTrail, Apgcodes, SmallTrailHash> known_;
};

} // namespace life
