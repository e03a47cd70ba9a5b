#include "life/game/play/view.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"

#include <bit>

namespace life {
namespace {

/// The first cell that starts at this dot or after it.
constexpr Wide cell_from_dot(Wide dot, int zoom, int dot_level)
{
    return -(-dot << zoom >> dot_level);
}

/// How far `place` lies outside 0 to `size` - 1, less a margin at both ends, with its sign.
Wide overshoot(Wide place, Coord size, Wide margin)
{
    const Coord last = std::max<Coord>(size, 1) - 1;
    margin = std::min<Wide>(margin, last / 4 * 2);
    return place - std::clamp<Wide>(place, margin, last - margin);
}

} // namespace

bool View::is_mark_name(std::string_view name)
{
    const auto is_letter = [](char32_t code) {
        return (code >= U'a' && code <= U'z') || code >= 0xc0;
    };
    const std::u32string codes = decode_utf8(name);
    return !codes.empty() && codes.size() <= longest_mark_name && is_letter(codes.front()) &&
           printable(name) == name && std::ranges::all_of(codes, [&](char32_t code) {
               return is_letter(code) || (code >= U'0' && code <= U'9') || code == U'-' ||
                      code == U'_';
           });
}

Point View::mark(const std::string& name) const
{
    if (const auto found = marks.find(name); found != marks.end()) {
        return found->second;
    }
    std::vector<std::string> names;
    names.reserve(marks.size());
    for (const auto& [known, cell] : marks) {
        names.push_back(known);
    }
    throw Error("there is no mark '" + name + "': expected a cell such as 1,0,0" +
                (names.empty() ? "" : ", or " + alternatives_text(names)));
}

int View::level() const { return zoom - std::countr_zero(static_cast<unsigned>(magnification)); }

void View::set_level(int new_level)
{
    zoom = std::max(new_level, 0);
    magnification = 1 << std::max(-new_level, 0);
    inset = {};
}

Point View::dots() const
{
    // A character has one colour for all its dots, so half blocks serve while they show every cell.
    return zoom >= (finest_dots.x > braille.x ? 1 : 2) ? finest_dots : half_blocks;
}

int View::dot_level() const
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(dots().x)));
}

WidePoint View::plane_dot(Point cell) const
{
    const int scale = magnification << dot_level();
    return {Wide{cell.x} * scale >> zoom, Wide{cell.y} * scale >> zoom};
}

WidePoint View::corner_dot(WidePoint place) const
{
    return {place.x * dots().x, place.y * dots().y};
}

WidePoint View::place_of(Point cell) const
{
    const WidePoint dot = plane_dot(cell);
    return {divide_down(dot.x, dots().x), divide_down(dot.y, dots().y)};
}

Point View::cell_at_place(WidePoint place) const
{
    if (zoom == 0) {
        return clamp_point({place.x >> (1 - level()), place.y >> -level()});
    }
    const WidePoint dot = corner_dot(place);
    return clamp_point(
        {cell_from_dot(dot.x, zoom, dot_level()), cell_from_dot(dot.y, zoom, dot_level())});
}

void View::centre_on_place(WidePoint place)
{
    centre = cell_at_place(place);
    const WidePoint rest = place - place_of(centre);
    const auto within = [&](Wide offset, Coord size) {
        return magnified() ? static_cast<Coord>(std::clamp<Wide>(offset, 0, size - 1)) : 0;
    };
    inset = {within(rest.x, cell_size().x), within(rest.y, cell_size().y)};
}

WidePoint View::origin() const
{
    // At level 0 a cell takes two columns, and must not start in the second.
    const int half = level() == 0 ? columns / 4 * 2 : columns / 2;
    return place_of(centre) + widen(inset) - WidePoint{half, rows / 2};
}

WidePoint View::dot_of(Point cell) const { return plane_dot(cell) - corner_dot(origin()); }

WidePoint View::spot_of(Point cell) const { return place_of(cell) - origin(); }

Point View::cell_at(int column, int row) const
{
    return cell_at_place(origin() + WidePoint{column, row});
}

Rect View::visible() const
{
    if (magnified()) {
        const WidePoint size = widen(cell_size());
        const Point first = cell_at_place(origin() + size - WidePoint{1, 1});
        const Point last = cell_at_place(origin() + WidePoint{columns - 1, rows - 1} - size);
        return {std::min(first.x, centre.x), std::min(first.y, centre.y),
                std::max(last.x, centre.x), std::max(last.y, centre.y)};
    }
    const WidePoint end = corner_dot(origin() + WidePoint{std::max(columns, 2), std::max(rows, 1)});
    const auto last = [&](Wide dot) { return (dot << zoom >> dot_level()) - 1; };
    return Rect::between(cell_at(0, 0), clamp_point({last(end.x), last(end.y)}));
}

Viewport View::viewport() const
{
    if (magnified()) {
        const Rect cells = Rect::between(cell_at(0, 0), cell_at(columns - 1, rows - 1));
        return {cells.top_left(), static_cast<int>(cells.width()),
                static_cast<int>(cells.height())};
    }
    const int larger = std::max(dot_level() - zoom, 0);
    const WidePoint first = corner_dot(origin());
    const WidePoint last = corner_dot(origin() + WidePoint{columns, rows}) - WidePoint{1, 1};
    const auto span = [&](Wide from, Wide to) {
        return static_cast<int>((to >> larger) - (from >> larger) + 1);
    };
    return {{static_cast<Coord>(first.x >> larger), static_cast<Coord>(first.y >> larger)},
            span(first.x, last.x),
            span(first.y, last.y),
            std::max(zoom - dot_level(), 0)};
}

void View::scroll(Wide east_columns, Wide south_rows)
{
    const Point before = centre;
    if (magnified() || (in_pixels() && cell_dots() > 1)) {
        centre_on_place(place_of(centre) + widen(inset) + WidePoint{east_columns, south_rows});
    } else {
        const WidePoint way = corner_dot({east_columns, south_rows});
        const auto cells = [&](Wide span) { return (span << zoom) / (1 << dot_level()); };
        centre = clamp_point(widen(centre) + WidePoint{cells(way.x), cells(way.y)});
    }
    cursor = clamp_point(widen(cursor) + widen(centre) - widen(before));
    follow = false;
    aimed = true;
}

void View::move_cursor(Point steps, Point margin)
{
    const int shift = std::max(zoom - 1, 0);
    cursor = clamp_point(widen(cursor) + WidePoint{Wide{steps.x} << shift, Wide{steps.y} << shift});
    const Point target = cursor;
    const WidePoint spot = spot_of(cursor);
    // The columns and rows in which a cell may start.
    Point room{zoom == 0 ? columns / 2 * 2 - 1 : columns, rows};
    if (magnified()) {
        room = Point{columns, rows} - cell_size();
    }
    const Wide east = overshoot(spot.x, room.x, place_of(margin).x);
    const Wide south = overshoot(spot.y, room.y, place_of(margin).y);
    if (east != 0 || south != 0) {
        scroll(east, south);
        cursor = target;
    }
}

void View::put_cursor(Point cell)
{
    cursor = cell;
    if (!visible().contains(cell)) {
        centre = cell;
    }
}

void View::go_to(Point cell)
{
    cursor = cell;
    centre = cell;
    inset = magnified() ? Point{magnification, magnification / 2} : Point{};
    follow = false;
    aimed = true;
}

void View::zoom_to(int new_level, Point anchor)
{
    new_level = std::clamp(new_level, closest_level, max_zoom);
    follow = follow && new_level >= level();
    aimed = true;
    if (magnified() || new_level < 0) {
        const auto middle_of_anchor = [&] {
            return place_of(anchor) + WidePoint{cell_size().x / 2, cell_size().y / 2};
        };
        const bool in_sight = visible().grown(1).contains(anchor);
        const WidePoint offset = place_of(centre) + widen(inset) - middle_of_anchor();
        set_level(new_level);
        centre_on_place(middle_of_anchor() + (in_sight ? offset : WidePoint{}));
        return;
    }
    const WidePoint offset = widen(centre) - widen(anchor);
    const auto scaled = [&](Wide cells) {
        return new_level >= zoom ? cells << (new_level - zoom)
                                 : cells / (Wide{1} << (zoom - new_level));
    };
    centre = clamp_point(widen(anchor) + WidePoint{scaled(offset.x), scaled(offset.y)});
    zoom = new_level;
}

void View::fit(const Rect& area, int closest)
{
    centre = cursor = area.centre();
    aimed = false;
    for (set_level(closest); magnified(); set_level(level() + 1)) {
        // The middle of an odd number of cells is the middle of a cell.
        inset = {area.width() % 2 != 0 ? magnification : 0,
                 area.height() % 2 != 0 ? magnification / 2 : 0};
        if (visible().contains(area) && columns > cell_size().x && rows > cell_size().y) {
            return;
        }
    }
    // The last test ends the search on a screen too small to centre anything.
    while (zoom < max_zoom && !visible().contains(area) && area.longer_side() >> zoom != 0) {
        ++zoom;
    }
}

void View::track(const Rect& area)
{
    // Some slack keeps the view steady while an oscillating pattern's middle wobbles.
    const Rect slack =
        Rect::between(area.centre(), area.centre()).grown(Coord{2} << std::min(zoom, 60));
    centre = {std::clamp(centre.x, slack.left, slack.right),
              std::clamp(centre.y, slack.top, slack.bottom)};
    if (!visible().contains(area)) {
        fit(area, level());
    }
    if (!visible().contains(cursor)) {
        cursor = centre;
    }
}

} // namespace life
