#include "life/console/display/axis_numbers.hpp"

namespace life {
namespace {

/// 1, 5, 10, 20, 50, 100 and so on.
Wide round_step(Wide least)
{
    for (Wide power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (power * digit >= least && power * digit != 2) {
                return power * digit;
            }
        }
    }
}

} // namespace

Coord axis_value(Coord place, const DisplayStyle& look)
{
    return place < 0 && !look.signed_coordinates ? -1 - place : place;
}

int axis_number_width(Coord first, Coord last, const DisplayStyle& look)
{
    return static_cast<int>(std::max(std::to_string(axis_value(first, look)).size(),
                                     std::to_string(axis_value(last, look)).size()));
}

std::vector<AxisNumber> axis_numbers(Coord first, Coord last, Wide spacing,
                                     const DisplayStyle& look)
{
    const Wide step = round_step(spacing);
    std::vector<AxisNumber> numbers;
    for (Wide round = divide_down(Wide{first}, step) * step; round <= Wide{last} + 1;
         round += step) {
        // Quadrant numbers start at 0 on both sides of the axis, so the cell numbered 5 is at -6.
        const bool mirrored = round < 0 && step > 1 && !look.signed_coordinates;
        const Wide place = mirrored ? round - 1 : round;
        if (place >= first && place <= last && (round != 0 || step == 1)) {
            const auto cell = static_cast<Coord>(place);
            numbers.push_back({cell, std::to_string(axis_value(cell, look))});
        }
    }
    return numbers;
}

std::vector<Line> with_axis_numbers(std::vector<Line> picture, const Rect& cells, Point cell_size,
                                    Point first_middle, const DisplayStyle& look)
{
    const std::size_t margin = axis_number_width(cells.top, cells.bottom, look) + 1;
    for (Line& line : picture) {
        line.insert(line.begin(), {std::string(margin, ' ')});
    }
    for (const auto& [y, text] : axis_numbers(cells.top, cells.bottom, 1, look)) {
        picture.at(first_middle.y + (y - cells.top) * cell_size.y).front() =
            look.faint(std::string(margin - 1 - text.size(), ' ') + text + ' ');
    }
    const int room = axis_number_width(cells.left, cells.right, look) + 1;
    std::string top;
    for (const auto& [x, text] :
         axis_numbers(cells.left, cells.right, (room + cell_size.x - 1) / cell_size.x, look)) {
        top.resize(margin + first_middle.x + (x - cells.left) * cell_size.x, ' ');
        top += text;
    }
    // A painted background should have a straight edge.
    top.resize(std::max<std::size_t>(top.size(), line_length(picture.front())), ' ');
    picture.insert(picture.begin(), {look.faint(top)});
    return picture;
}

} // namespace life
