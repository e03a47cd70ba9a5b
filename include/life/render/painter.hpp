#pragma once

#include "life/core/pattern/viewport.hpp"
#include "life/render/theme.hpp"
#include "life/world/world.hpp"

#include <vector>

namespace life {

/// The finest viewport of at most this many pixels that covers the area.
Viewport viewport_over(const Rect& area, int width, int height);

/// What a viewport shows, row by row.
struct Canvas {
    Viewport viewport;
    std::vector<Shade> shades;
    /// The rule of the world, which a Palette needs to colour the states.
    Rule rule;
    /// Where a pixel is many cells: how full each is, from 0 for empty to `fullest`.
    std::vector<std::uint8_t> fullness;
    static constexpr int fullest = 8;

    /// Dead outside the canvas.
    Shade at(int x, int y) const;
};

/// Shades the cells under a viewport. It remembers how long it has seen each one live, so that
/// colour by age costs an engine nothing. Cells that it sees for the first time are young, unless
/// they lie still in a game that has run.
class Painter {
public:
    Canvas paint(const World& world, const Viewport& viewport);

private:
    void observe(const World& world, const Viewport& viewport, const std::vector<float>& live);
    void shade_by_density(Canvas& canvas, const std::vector<float>& cells);
    const Pattern& mutants_under(const World& world, const Viewport& viewport);

    Viewport viewport_;
    Count generation_;
    /// For each pixel: 0 dead, -1 just died, or 1 + the generations for which it has been live.
    std::vector<std::int8_t> seen_;
    /// How many cells make a pixel count as full.
    float full_pixel_ = 0;
    /// The mutants that were last found, the area that was searched, and the hash of the world.
    Pattern mutants_;
    Rect searched_;
    std::uint64_t searched_hash_ = 0;
};

} // namespace life
