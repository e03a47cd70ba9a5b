#pragma once

#include "life/core/pattern/viewport.hpp"
#include "life/world/world.hpp"

#include <vector>

namespace life {

/// What the next tick does to a cell, and how many live neighbours it has now.
struct CellForecast {
    enum class Change : std::uint8_t { none, birth, death };

    std::uint8_t neighbours = 0;
    Change change = Change::none;
};

/// Whether the live cells among the eight nearest decide what a cell does. A Forecast needs that.
inline bool has_forecast(const Rule& rule)
{
    return rule.range() == 1 && (rule.states() == 2 || rule.cells().decays());
}

/// The next tick of every cell of a viewport whose pixels are single cells. It agrees with
/// next_change, but costs about as much as drawing the cells does.
class Forecast {
public:
    Forecast(const World& world, const Viewport& viewport);

    /// `x` and `y` count from the viewport's top-left. Outside it or the board, nothing changes.
    CellForecast at(int x, int y) const;

private:
    Viewport viewport_;
    std::vector<CellForecast> cells_;
};

} // namespace life
