#pragma once

#include "life/rule/grid.hpp"

#include <functional>

namespace life {

/// As Grid::area(), but an infinite side runs on past the coordinate range, so that an engine can
/// notice a pattern leaving the range.
Rect unclamped_area(const Grid& grid);

/// `cells` lies on the grid. For each place that borders it but is off the grid, calls `visit` with
/// that place and the cell seen there across a joined edge, if there is one.
void for_each_joined_cell(const Rect& cells, const Grid& grid,
                          const std::function<void(Point place, Point source)>& visit);

} // namespace life
