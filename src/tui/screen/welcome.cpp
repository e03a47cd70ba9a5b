
#include "life/console/display/picture.hpp"
#include "life/console/replies/help.hpp"
#include "life/tui/screen/bars.hpp"
#include "life/tui/screen/drawing.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr std::array<std::string_view, 5> title_cells{
    "o.....ooo..ooooo..ooooo", "o......o...o......o....", "o......o...oooo...oooo.",
    "o......o...o......o....", "ooooo.ooo..o......ooooo",
};

constexpr std::string_view what_life_is = "Cells live, die and are born by four simple rules.";

std::vector<Line> first_steps(const DisplayStyle& look)
{
    const auto step = [&](std::string_view typed, std::string_view meaning) {
        return Line{look.accent(fmt::format("{:<20}", typed)), DisplayStyle::plain(meaning)};
    };
    return {
        step("learn", "type this and Enter for a lesson"),
        step("Arrows and .", "or draw cells; the mouse works too"),
        step("1,0,0 4,0,0 4,0,1", "or type them, as quadrant,x,y"),
        step("START", "then watch what they do"),
    };
}

/// The name in cells that age from top to bottom.
std::vector<Line> title_lines(const DisplayStyle& look)
{
    constexpr std::array ages{Shade::newborn, Shade::young, Shade::young, Shade::old, Shade::old};
    Canvas canvas{
        {{}, static_cast<int>(title_cells[0].size()), static_cast<int>(title_cells.size())}};
    for (std::size_t row = 0; row < title_cells.size(); ++row) {
        for (const char cell : title_cells[row]) {
            canvas.shades.push_back(cell == 'o' ? ages[row] : Shade::dead);
        }
    }
    return picture(canvas, Marks::wide, look);
}

/// Each part is centred as a whole, with a blank line between parts.
std::vector<Line> stacked(const std::vector<std::vector<Line>>& parts, int width)
{
    std::vector<Line> lines;
    for (const std::vector<Line>& part : parts) {
        int widest = 0;
        for (const Line& line : part) {
            widest = std::max(widest, line_width(line));
        }
        lines.resize(lines.size() + (lines.empty() ? 0 : 1));
        for (Line line : part) {
            line.insert(line.begin(), {std::string(std::max(width - widest, 0) / 2, ' ')});
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

} // namespace

void draw_welcome(Frame& frame, const Box& area, Spot cursor, const DisplayStyle& look)
{
    const std::vector<Line> sentence{{DisplayStyle::strong(what_life_is)}};
    int width = rule_pictures_width + 4;
    std::vector<Line> lines =
        stacked({title_lines(look), sentence, rule_pictures(look), first_steps(look)}, width);
    const auto fits = [&] {
        return std::ssize(lines) + 3 <= area.height / 2 && width + 4 <= area.width;
    };
    if (!fits()) {
        lines = stacked({title_lines(look), sentence, first_steps(look)}, width);
    }
    if (!fits()) {
        width = 54;
        lines = first_steps(look);
        lines.insert(lines.begin(), sentence.front());
    }
    const int height = static_cast<int>(lines.size()) + 2;
    const Box box = centred_in(
        {area.x, area.y, area.width, std::min(area.height, std::max(area.height / 2 - 1, height))},
        width + 4, height);
    if (box.contains(cursor) && cursor.y != area.height / 2) {
        return;
    }
    draw_lines(frame, draw_window(frame, box, "Conway's Game of Life", look), lines);
}

} // namespace life
