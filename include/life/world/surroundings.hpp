#pragma once

#include "life/world/world.hpp"

namespace life {

/// A sample of the cells that decide the next tick of a viewport, whose pixels are single cells:
/// its own, and those within the rule's range of it. A place beyond a joined edge holds the cell
/// that is seen across the join. Every `offset` is from the viewport's top-left.
class Surroundings {
public:
    Surroundings(const World& world, const Viewport& viewport);

    /// The cell that is seen at that offset. Nothing beyond an edge that is not joined.
    std::optional<Point> cell_at(Point offset) const;
    unsigned state(Point offset) const { return states_[index(offset)]; }
    /// Whether a spore lies north, south, east or west of that place.
    bool is_beside_spore(Point offset) const;

private:
    std::size_t index(Point offset) const
    {
        return (offset.y + range_) * width_ + offset.x + range_;
    }

    const Grid& grid_;
    Point corner_;
    int range_;
    int width_;
    std::vector<unsigned> states_;
    /// Empty if the world has no spores.
    std::vector<float> spores_;
};

} // namespace life
