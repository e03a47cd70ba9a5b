#include "life/core/quadrant.hpp"

#include <fmt/format.h>

namespace life {

Point to_point(QuadrantPoint cell)
{
    const bool east = cell.quadrant == 1 || cell.quadrant == 4;
    const bool south = cell.quadrant >= 3;
    return {east ? cell.x : -1 - cell.x, south ? cell.y : -1 - cell.y};
}

std::string quadrant_text(Point cell)
{
    const bool east = cell.x >= 0;
    const bool south = cell.y >= 0;
    const int northern = east ? 1 : 2;
    return fmt::format("{},{},{}", south ? 5 - northern : northern, east ? cell.x : -1 - cell.x,
                       south ? cell.y : -1 - cell.y);
}

} // namespace life
