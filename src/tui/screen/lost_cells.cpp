
#include "life/console/keys/key_names.hpp"
#include "life/console/keys/keymap.hpp"
#include "life/core/text.hpp"
#include "life/render/painter.hpp"
#include "life/tui/screen/board_guides.hpp"

#include <cmath>
#include <fmt/format.h>
#include <numbers>

namespace life {
namespace {

struct Bearing {
    double east = 0;
    double south = 0;
};

/// From the middle of the view to the nearest cells, roughly, in widths and heights of the view.
Bearing nearest_cells(const World& world, const Rect& bounds, const Rect& visible)
{
    constexpr int side = 64;
    const Viewport map = viewport_over(bounds, side, side);
    const std::vector<float> cells = world.cells.sample_density(map);
    const Wide half_pixel = (Wide{1} << map.shift) / 2;
    Bearing nearest;
    double least = HUGE_VAL;
    for (int i = 0; i < map.width * map.height; ++i) {
        const Wide x = (Wide{map.corner.x + i % map.width} << map.shift) + half_pixel;
        const Wide y = (Wide{map.corner.y + i / map.width} << map.shift) + half_pixel;
        const Bearing way{
            static_cast<double>(x - visible.centre().x) / static_cast<double>(visible.width()),
            static_cast<double>(y - visible.centre().y) / static_cast<double>(visible.height())};
        if (const double distance = std::hypot(way.east, way.south);
            cells[i] > 0 && distance < least) {
            least = distance;
            nearest = way;
        }
    }
    return nearest;
}

} // namespace

void point_to_cells(BoardPen& pen, const World& world)
{
    const auto bounds = world.bounds();
    if (!bounds) {
        return;
    }
    const Bearing way = nearest_cells(world, *bounds, pen.view.visible());
    const auto eighth =
        (std::lround(std::atan2(way.east, -way.south) * 4 / std::numbers::pi) + 8) % 8;
    const Direction& direction = directions[eighth];
    const std::u32string arrow = pen.look.ascii() ? U"" : std::u32string{U"↑↗→↘↓↙←↖"[eighth], U' '};
    const std::u32string text =
        U' ' + arrow +
        decode_utf8(fmt::format("The cells are to the {}. {} follows them. ", direction.name,
                                key_name(follow_key)));
    // Messages come and go in the lowest rows.
    const int spare_columns = std::max(pen.area.width - static_cast<int>(text.size()), 0);
    const int spare_rows = std::max(pen.area.height - 5, 0);
    const Spot spot{
        spare_columns * (1 + direction.east) / 2,
        std::min(2, pen.area.height - 1) +
            (direction.north == 0 ? spare_rows / 3 : spare_rows * (1 - direction.north) / 2)};
    pen.write(spot, text, {.foreground = pen.look.ink(pen.look.theme->accent), .bold = true});
}

} // namespace life
