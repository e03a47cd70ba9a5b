#include "life/world/cells.hpp"

#include "life/world/cell_planes.hpp"

#include <algorithm>

namespace life {

unsigned Cells::state_at(Point cell) const
{
    if (live_.contains(cell)) {
        return 1;
    }
    const unsigned number = higher_.at(cell);
    return number == 0 ? 0 : number + 1;
}

Pattern Cells::occupied() const
{
    Pattern cells = live_;
    for (const Pattern& digit : higher_.digits()) {
        cells = cells | digit;
    }
    return cells;
}

Pattern Cells::odd() const
{
    return has_higher_states() ? occupied() - higher_.digits().front() : live_;
}

std::optional<Rect> Cells::bounds() const
{
    auto all = live_.bounds();
    for (const Pattern& digit : higher_.digits()) {
        all = hull(all, digit.bounds());
    }
    return all;
}

std::vector<unsigned> Cells::sample_states(const Viewport& viewport) const
{
    std::vector<unsigned> states = higher_.sample(viewport);
    const std::vector<float> live = sample(live_, viewport);
    for (std::size_t i = 0; i < states.size(); ++i) {
        states[i] += states[i] != 0 || live[i] > 0 ? 1 : 0;
    }
    return states;
}

std::vector<float> Cells::sample_density(const Viewport& viewport) const
{
    // Uniting the planes takes time in proportion to the world, so each pixel uses its fullest.
    std::vector<float> cells = sample(live_, viewport);
    for (const Pattern& digit : higher_.digits()) {
        const std::vector<float> more = sample(digit, viewport);
        std::transform(cells.begin(), cells.end(), more.begin(), cells.begin(),
                       [](float a, float b) { return std::max(a, b); });
    }
    return cells;
}

Cells Cells::painted(const Pattern& area, unsigned state) const
{
    if (state == 0) {
        return mapped([&](const Pattern& plane) { return plane - area; });
    }
    Planes planes(plane_count(static_cast<int>(state) + 1));
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        planes[plane] = in_plane(state, plane) ? area : Pattern{};
    }
    return overlaid(cells_from_planes(std::move(planes)));
}

Cells Cells::overlaid(const Cells& top) const
{
    Cells result = painted(top.occupied(), 0);
    result.live_ = result.live_ | top.live_;
    result.higher_ = result.higher_.joined(top.higher_);
    return result;
}

Cells Cells::mapped(const PatternChange& change) const
{
    Cells result(change(live_));
    result.higher_ = higher_.mapped(change);
    return result;
}

Cells Cells::moved(Point offset) const
{
    return mapped([&](const Pattern& plane) { return plane.translated(widen(offset)); });
}

Planes planes_of(const Cells& cells)
{
    Planes planes = cells.higher_.digits();
    planes.insert(planes.begin(), cells.live_);
    return planes;
}

Cells cells_from_planes(Planes planes)
{
    Cells cells;
    if (!planes.empty()) {
        cells.live_ = planes.front();
        planes.erase(planes.begin());
        cells.higher_ = CellNumbers(std::move(planes));
    }
    return cells;
}

} // namespace life
