#pragma once

#include "life/analysis/settling/orbit_cache.hpp"
#include "life/engine/soup/soup_field.hpp"

namespace life {

/// The common spaceships of a field, while nothing is near them. They are lifted out of the field
/// and moved by arithmetic, and put back before anything can touch them, so no cell is ever wrong.
/// Time counts the field's steps.
class FreeShips {
public:
    /// Those of Conway's four that fly under the cache's rule.
    FreeShips(SoupField& field, OrbitCache& orbits);

    void clear() { ships_.clear(); }
    /// Lifts the ships that it sees. keep_clear() has to follow.
    void lift(int now);
    /// Puts back the ships that anything may come near before `until`, and has the field watch the
    /// paths of the rest. It is to be called again whenever the field stops.
    void keep_clear(int now, int until);
    /// Whether no ship will ever come near another, or near the field's cells, which are asleep.
    bool have_escaped(int now) const;

    void add_apgcodes(std::vector<const std::string*>& apgcodes) const;

private:
    /// A ship in one phase and orientation, measured from its top-left.
    struct ShipShape {
        std::string apgcode;
        std::vector<std::uint32_t> rows;
        std::uint32_t columns = 0;
        /// The column of its first cell.
        int lead = 0;
        /// For one step.
        Point velocity;
        /// Holds it throughout a step.
        Rect envelope;
    };

    struct FreeShip {
        const ShipShape* shape;
        /// Where its top-left would have been at time 0.
        Point origin;
        /// When it first comes near another.
        int encounter = INT32_MAX;

        Point corner_at(int time) const;
        Rect envelope_at(int time) const { return shape->envelope.moved(corner_at(time)); }
    };

    static int first_encounter(const FreeShip& a, const FreeShip& b, int now);
    void add_shapes(const Pattern& ship, OrbitCache& orbits);
    bool lift_ship_at(Point first_cell, int now);
    /// Also watches its path.
    bool keeps_clear(const FreeShip& ship, int now, int until, const Rect& within_reach);
    void flip(const FreeShip& ship, int now);

    SoupField& field_;
    std::vector<ShipShape> shapes_;
    /// For each way that a shape's first two rows can start, a bit for each shape that does.
    std::array<std::uint64_t, 256> shapes_by_start_{};
    std::vector<FreeShip> ships_;
};

} // namespace life
