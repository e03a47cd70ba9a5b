#pragma once

#include "life/analysis/settling/orbit_cache.hpp"
#include "life/engine/soup/soup_field.hpp"

namespace life {

/// The common spaceships of a field, while nothing is near them. They are lifted out of the field
/// and moved by arithmetic, and put back before anything can touch them, so no cell is ever wrong.
/// Time counts the field's steps.
class FreeShips {
public:
    /// Handles those of the glider, LWSS, MWSS and HWSS that fly under the cache's rule.
    FreeShips(SoupField& field, OrbitCache& orbits);

    void clear() { ships_.clear(); }
    /// Lifts the ships that it finds out of the field. Call keep_clear() before the field runs on.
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
        /// How far it moves in one step of the field.
        Point velocity;
        /// The bounds of all its phases during one step.
        Rect envelope;
    };

    struct FreeShip {
        const ShipShape* shape;
        /// Where its top-left would have been at time 0.
        Point origin;
        /// The time at which it first comes near another free ship.
        int encounter = INT32_MAX;

        Point corner_at(int time) const;
        Rect envelope_at(int time) const { return shape->envelope.moved(corner_at(time)); }
    };

    static int first_encounter(const FreeShip& a, const FreeShip& b, int now);
    bool lift_ship_at(Point first_cell, int now);
    /// Whether nothing comes near the ship before `until`. Also has the field watch its path.
    bool keeps_clear(const FreeShip& ship, int now, int until, const Rect& within_reach);
    void flip(const FreeShip& ship, int now);

    SoupField& field_;
    std::vector<ShipShape> shapes_;
    /// Indexed by start_of_rows(): a bit for each of shapes_ that starts in that way.
    std::array<std::uint64_t, 256> shapes_by_start_{};
    std::vector<FreeShip> ships_;
};

} // namespace life
