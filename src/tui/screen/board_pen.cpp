#include "life/tui/screen/board_pen.hpp"

namespace life {

Box box_near(WidePoint first, WidePoint end, Spot size, Coord margin)
{
    const auto near = [&](Wide place, int length) {
        return static_cast<int>(std::clamp<Wide>(place, -margin, length + margin));
    };
    const Spot corner{near(first.x, size.x), near(first.y, size.y)};
    return {corner.x, corner.y, near(end.x, size.x) - corner.x, near(end.y, size.y) - corner.y};
}

BoardPen::BoardPen(Frame& frame, const View& shown, const DisplayStyle& style)
    : view(shown), look(style),
      area{0, 0, std::min(view.columns, frame.width()), std::min(view.rows, frame.height())},
      faint{.foreground =
                look.surface.colours >= 256 ? look.ink(look.theme->faint) : default_colour,
            .dim = !look.coloured() || look.surface.colours < 256},
      frame_(frame)
{
}

Box BoardPen::box_of(const Rect& cells) const
{
    const int line = view.magnified() ? 1 : 0;
    const WidePoint first = view.spot_of(cells.top_left()) + WidePoint{line, line};
    const WidePoint last = view.spot_of(cells.bottom_right()) + widen(view.cell_size());
    // Far enough out that a cell which shows in part keeps its size.
    return box_near(first, last, {area.width, area.height}, view.cell_size().x + 2);
}

void BoardPen::fill(const Box& box, const Glyph& with)
{
    each_glyph(box, [&](Glyph& glyph, Spot) { glyph = with; });
}

void BoardPen::write(Spot spot, std::u32string_view text, const Style& style)
{
    each_glyph({spot.x, spot.y, static_cast<int>(text.size()), 1}, [&](Glyph& glyph, Spot at) {
        glyph = {text[at.x - spot.x], style};
    });
}

void BoardPen::outline(const Box& inside, const BoxCharacters& parts, const Style& style)
{
    const std::array columns{inside.x - 1, inside.x + inside.width};
    const std::array rows{inside.y - 1, inside.y + inside.height};
    for (std::size_t i = 0; i < 2; ++i) {
        fill({inside.x, rows[i], inside.width, 1}, {parts.across, style});
        fill({columns[i], inside.y, 1, inside.height}, {parts.down, style});
        fill({columns[0], rows[i], 1, 1}, {parts.corners[2 * i], style});
        fill({columns[1], rows[i], 1, 1}, {parts.corners[2 * i + 1], style});
    }
}

} // namespace life
