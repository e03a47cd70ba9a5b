#include "life/analysis/growth/paths.hpp"

#include <cmath>

namespace life {
namespace {

double relative_way(Coord own, std::uint64_t own_period, Coord frame, std::uint64_t frame_period)
{
    return static_cast<double>(Wide{own} * frame_period - Wide{frame} * own_period);
}

} // namespace

RelativePath::RelativePath(const PlacedOrbit& object, Point shift, std::uint64_t period)
    : box_(object.orbit->envelope.moved(object.corner).grown(object.orbit->reach)),
      way_x_(relative_way(object.orbit->shift.x, object.orbit->period(), shift.x, period)),
      way_y_(relative_way(object.orbit->shift.y, object.orbit->period(), shift.y, period))
{
}

bool RelativePath::will_touch(const Rect& area) const
{
    double first = 0;
    double last = INFINITY;
    const auto narrow = [&](Coord nearest, Coord farthest, double way) {
        if (way == 0) {
            last = nearest <= 0 && farthest >= 0 ? last : -1;
            return;
        }
        const double one = static_cast<double>(nearest) / way;
        const double other = static_cast<double>(farthest) / way;
        first = std::max(first, std::min(one, other));
        last = std::min(last, std::max(one, other));
    };
    narrow(area.left - box_.right, area.right - box_.left, way_x_);
    narrow(area.top - box_.bottom, area.bottom - box_.top, way_y_);
    return first <= last;
}

bool RelativePath::approaches(const Rect& area) const
{
    const Point gap = area.centre() - box_.centre();
    return static_cast<double>(gap.x) * way_x_ + static_cast<double>(gap.y) * way_y_ > 0;
}

bool RelativePath::will_cross(const RelativePath& other) const
{
    const Point gap = other.box_.centre() - box_.centre();
    const auto x = static_cast<double>(gap.x);
    const auto y = static_cast<double>(gap.y);
    const double turn = way_x_ * other.way_y_ - way_y_ * other.way_x_;
    return (x * other.way_y_ - y * other.way_x_) * turn > 0 && (x * way_y_ - y * way_x_) * turn > 0;
}

} // namespace life
