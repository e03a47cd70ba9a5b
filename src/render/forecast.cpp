#include "life/render/forecast.hpp"

#include "life/world/surroundings.hpp"

namespace life {

Forecast::Forecast(const World& world, const Viewport& viewport)
    : viewport_(viewport), cells_(viewport.size())
{
    if (world.rule.range() > 1) {
        return;
    }
    const Surroundings around(world, viewport);
    const std::vector<Point> offsets = world.rule.cells().adjacent_neighbours();
    const Mutation& mutation = world.mutation;
    const auto ages =
        mutation.on() && mutation.survival ? world.ages.sample(viewport) : std::vector<unsigned>{};
    const CellRule& rule = world.rule.cells();
    const bool odd = world.generation.bit(0);
    const Rect board = world.rule.grid.area();
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        const Point pixel{static_cast<Coord>(i) % viewport.width,
                          static_cast<Coord>(i) / viewport.width};
        if (!board.contains(viewport.corner + pixel)) {
            continue;
        }
        const auto state_at = [&](Point offset) { return around.state(pixel + offset); };
        const unsigned state = state_at({});
        int count = 0;
        for (const Point offset : offsets) {
            count += state_at(offset) == 1 ? 1 : 0;
        }
        bool lives = (state != 0 || count != 0) && rule.next_state(state_at, odd) == 1;
        if (state == 1 && !ages.empty()) {
            lives = mutation.survives(ages[i], count, lives);
        } else if (state == 0 && !world.spores.empty()) {
            lives = lives || around.is_beside_spore(pixel);
        }
        cells_[i].neighbours = static_cast<std::uint8_t>(count);
        if (lives != (state == 1)) {
            cells_[i].change = lives ? CellForecast::Change::birth : CellForecast::Change::death;
        }
    }
}

CellForecast Forecast::at(int x, int y) const
{
    const bool inside = x >= 0 && y >= 0 && x < viewport_.width && y < viewport_.height;
    return inside ? cells_[y * viewport_.width + x] : CellForecast{};
}

} // namespace life
