#include "life/world/surroundings.hpp"

namespace life {

Surroundings::Surroundings(const World& world, const Viewport& viewport)
    : grid_(world.rule.grid), corner_(viewport.corner), range_(world.rule.range()),
      width_(viewport.width + 2 * range_)
{
    const Viewport whole{corner_ - Point{range_, range_}, width_, viewport.height + 2 * range_};
    states_ = world.cells.sample_states(whole);
    spores_ = world.spores.empty() ? std::vector<float>{} : sample(world.spores, whole);
    const Rect board = grid_.area();
    for (int y = -range_; y < viewport.height + range_ && grid_.bounded(); ++y) {
        for (int x = -range_; x < viewport.width + range_; ++x) {
            if (const auto seen =
                    board.contains(corner_ + Point{x, y}) ? std::nullopt : cell_at({x, y})) {
                states_[index({x, y})] = world.cells.state_at(*seen);
                if (world.spores.contains(*seen)) {
                    spores_[index({x, y})] = 1;
                }
            }
        }
    }
}

std::optional<Point> Surroundings::cell_at(Point offset) const
{
    const Point place = corner_ + offset;
    // Grid::cell_at sees only one cell past an edge.
    return range_ > 1 && grid_.topology == Topology::torus ? grid_.wrapped(place)
                                                           : grid_.cell_at(place);
}

bool Surroundings::is_beside_spore(Point offset) const
{
    constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return !spores_.empty() && std::ranges::any_of(sides, [&](Point side) {
        return spores_[index(offset + side)] > 0;
    });
}

} // namespace life
