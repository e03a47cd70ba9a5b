#include "life/tui/screen/company_marks.hpp"

namespace life {
namespace {

bool shows_no_cell(const BoardPen& pen, const Glyph& glyph)
{
    return glyph.blank() || glyph.style == pen.faint || glyph.character == Glyph::see_through;
}

/// The line gives way to cells, so that it hides no part of the pattern.
void draw_other_selection(BoardPen& pen, const Box& box, const Style& style)
{
    Frame lines(pen.area.width, pen.area.height);
    BoardPen(lines, pen.view, pen.look).outline(box, pen.look.box(), style);
    pen.each_glyph(pen.area, [&](Glyph& glyph, Spot spot) {
        glyph = !lines.at(spot).blank() && shows_no_cell(pen, glyph) ? lines.at(spot) : glyph;
    });
}

void draw_other_cursor(BoardPen& pen, const Box& box, bool live, const Style& style)
{
    if (pen.view.magnified()) {
        return pen.outline(box, pen.look.box(), style);
    }
    pen.each_glyph(box, [&](Glyph& glyph, Spot spot) {
        const char32_t bracket = spot.x == box.x ? U'(' : U')';
        glyph = {pen.view.zoom == 0 ? bracket : U'*', style};
        glyph.style.reverse = live;
    });
}

/// Beside the cursor, wherever it hides the least.
void draw_name(BoardPen& pen, const Box& cursor, const std::string& player, const Style& style)
{
    constexpr std::size_t longest = 12;
    const std::u32string name = decode_utf8(printable(leading_text(player, longest)));
    const int width = static_cast<int>(name.size());
    std::vector<Box> places;
    for (const int y : {cursor.y - 1, cursor.y + cursor.height, cursor.y}) {
        places.push_back({cursor.x + cursor.width, y, width, 1});
        places.push_back({cursor.x - width, y, width, 1});
    }
    const Box best = std::ranges::min(places, {}, [&](const Box& place) {
        int cost = 2 * width;
        pen.each_glyph(
            place, [&](const Glyph& glyph, Spot) { cost -= shows_no_cell(pen, glyph) ? 2 : 1; });
        return cost;
    });
    pen.write({best.x, best.y}, name, style);
}

} // namespace

Colour player_colour(const ClubSeat& seat, const DisplayStyle& look)
{
    const std::array colours{look.theme->warning, look.theme->accent,
                             look.theme->colour(Shade::spore), look.theme->colour(Shade::mutant)};
    return look.ink(colours.at(static_cast<std::uint64_t>(seat.id) % colours.size()));
}

void draw_company(BoardPen& pen, const Company& company, const World& world)
{
    for (const auto& [seat, board, place] : company.others) {
        if (!place) {
            continue;
        }
        const Style style{.foreground = player_colour(seat, pen.look)};
        if (place->selection) {
            draw_other_selection(pen, pen.box_of(*place->selection), style);
        }
        const Box box = pen.box_of(place->cursor);
        if (!pen.area.contains({box.x, box.y})) {
            continue;
        }
        if (place->cursor != pen.view.cursor || seat.player == company.watched) {
            draw_other_cursor(pen, box, world.cells.state_at(place->cursor) != 0, style);
        }
        draw_name(pen, box, seat.player, style);
    }
}

} // namespace life
