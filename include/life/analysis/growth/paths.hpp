#pragma once

#include "life/analysis/settling/ash.hpp"

namespace life {

/// Where an object goes, as seen from something that moves by `shift` every `period`.
class RelativePath {
public:
    RelativePath(const PlacedOrbit& object, Point shift, std::uint64_t period);

    bool moves() const { return way_x_ != 0 || way_y_ != 0; }
    bool will_touch(const Rect& area) const;
    /// Whether the object is moving towards the middle of the area.
    bool approaches(const Rect& area) const;
    /// Whether the two paths cross at a point that is ahead of both objects.
    bool will_cross(const RelativePath& other) const;
    /// Whether the areas that the two have yet to sweep touch, even at different times.
    bool will_share_ground(const RelativePath& other) const
    {
        return will_touch(other.box_) || other.will_touch(box_) || will_cross(other);
    }

private:
    Rect box_;
    double way_x_;
    double way_y_;
};

} // namespace life
