#include "life/tui/screen/drawing.hpp"

namespace life {

Style style_of(const Span& span) { return {span.foreground, span.background, span.bold}; }

int line_width(const Line& line) { return text_width(plain_text(line)); }

int draw_line(Frame& frame, Spot spot, const Line& line, int room)
{
    int used = 0;
    for (const Span& span : line) {
        used += frame.write({spot.x + used, spot.y}, span.text, style_of(span),
                            std::max(room - used, 0));
    }
    return used;
}

void draw_lines(Frame& frame, const Box& box, std::span<const Line> lines, int skipped)
{
    for (int row = 0; row < box.height && skipped + row < std::ssize(lines); ++row) {
        draw_line(frame, {box.x, box.y + row}, lines[skipped + row], box.width);
    }
}

Box draw_window(Frame& frame, const Box& box, std::string_view title, const DisplayStyle& look)
{
    const BoxCharacters& parts = look.box();
    const Style edge = style_of(look.faint(""));
    const int right = box.x + box.width - 1;
    const int bottom = box.y + box.height - 1;
    if (box.width < 2 || box.height < 2) {
        return {};
    }
    frame.fill(box, {parts.across, edge});
    frame.fill({box.x, box.y + 1, box.width, box.height - 2}, {parts.down, edge});
    frame.fill({box.x + 1, box.y + 1, box.width - 2, box.height - 2}, {});
    frame.put({box.x, box.y}, {parts.corners[0], edge});
    frame.put({right, box.y}, {parts.corners[1], edge});
    frame.put({box.x, bottom}, {parts.corners[2], edge});
    frame.put({right, bottom}, {parts.corners[3], edge});
    if (!title.empty()) {
        draw_line(frame, {box.x + 1, box.y}, {DisplayStyle::strong(" " + std::string(title) + " ")},
                  box.width - 2);
    }
    return {box.x + 2, box.y + 1, std::max(box.width - 4, 0), box.height - 2};
}

void draw_more_mark(Frame& frame, const Box& window, const DisplayStyle& look)
{
    draw_line(frame, {window.x + window.width - 10, window.y + window.height - 1},
              {look.accent(look.ascii() ? " more v " : " more ↓ ")}, 8);
}

Box centred_in(const Box& area, int width, int height)
{
    width = std::min(width, area.width);
    height = std::min(height, area.height);
    return {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

Style bar_style(const DisplayStyle& look)
{
    if (look.coloured() && look.surface.colours >= 256) {
        return {look.theme->bar_text, look.theme->bar};
    }
    return {.reverse = true};
}

void paint_background(Frame& frame, const DisplayStyle& look)
{
    for (int y = 0; y < frame.height() && look.paints_background; ++y) {
        for (Glyph& glyph : frame.row(y)) {
            look.paint_background(glyph.style.foreground, glyph.style.background);
        }
    }
}

void highlight_row(Frame& frame, const Box& box, int row, const DisplayStyle& look)
{
    const Style bar = bar_style(look);
    const int y = box.y + row;
    if (row < 0 || row >= box.height || y >= frame.height()) {
        return;
    }
    for (int x = box.x; x < std::min(box.x + box.width, frame.width()); ++x) {
        Style& style = frame.row(y)[x].style;
        style.reverse = bar.reverse;
        style.foreground =
            style.foreground == default_colour || bar.reverse ? bar.foreground : style.foreground;
        style.background = style.background == default_colour ? bar.background : style.background;
    }
    frame.put({box.x - 1, y}, {U'>', {look.ink(look.theme->accent), bar.background, true}});
    // Screen readers follow the terminal's own cursor.
    frame.caret = Spot{std::max(box.x - 1, 0), y};
}

} // namespace life
