#pragma once

#include "life/core/raster.hpp"
#include "life/core/theme.hpp"
#include "life/core/world.hpp"

#include <vector>

namespace life {

/// What a lens shows, row by row.
struct Canvas {
    Lens lens;
    std::vector<Shade> shades;

    /// Dead outside the canvas.
    Shade at(int x, int y) const;
};

/// Shades the cells under a lens. It remembers how long it has seen each one live, so that colour
/// by age costs an engine nothing. Cells that it sees for the first time are young.
class Painter {
public:
    Canvas paint(const World& world, const Lens& lens);

private:
    void observe(const World& world, const Lens& lens, const std::vector<float>& live);

    Lens lens_;
    Count generation_;
    /// For each pixel: 0 dead, -1 just died, or 1 + the generations for which it has been live.
    std::vector<std::int8_t> seen_;
};

} // namespace life
