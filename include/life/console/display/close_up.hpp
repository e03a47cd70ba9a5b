#pragma once

#include "life/console/display/display_style.hpp"
#include "life/render/forecast.hpp"
#include "life/render/painter.hpp"

namespace life {

/// The columns and rows that close_up() gives to each cell, with its share of the grid.
constexpr Point close_up_size(int magnification)
{
    return {std::max(2 * magnification, 4), magnification};
}

/// Draws each cell large enough to hold its count. A `magnification` above 1 adds grid lines.
std::vector<Line> close_up(const Canvas& canvas, const std::optional<Forecast>& forecast,
                           int magnification, const DisplayStyle& look);

} // namespace life
