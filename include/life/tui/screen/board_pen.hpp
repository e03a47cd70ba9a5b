#pragma once

#include "life/console/display/display_style.hpp"
#include "life/game/play/view.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// The box from `first` to just before `end`, cut off at `margin` outside an area of this size.
Box box_near(WidePoint first, WidePoint end, Spot size, Coord margin);

/// Draws within the part of a frame that a view covers, from the frame's top-left corner.
class BoardPen {
public:
    BoardPen(Frame& frame, const View& shown, const DisplayStyle& style);

    /// The part of the screen that shows these cells, cut off just outside the view. The grid's
    /// lines around magnified cells are no part of it.
    Box box_of(const Rect& cells) const;
    Box box_of(Point cell) const { return box_of(Rect::between(cell, cell)); }

    template <class Change>
    void each_glyph(const Box& box, Change change)
    {
        for (int y = std::max(box.y, 0); y < std::min(box.y + box.height, area.height); ++y) {
            for (int x = std::max(box.x, 0); x < std::min(box.x + box.width, area.width); ++x) {
                change(frame_.row(y)[x], Spot{x, y});
            }
        }
    }

    void fill(const Box& box, const Glyph& with);
    void write(Spot spot, std::u32string_view text, const Style& style);
    /// Just outside the box.
    void outline(const Box& inside, const BoxCharacters& parts, const Style& style);

    const View& view;
    const DisplayStyle& look;
    const Box area;
    /// For lines and dots that should stay in the background.
    const Style faint;
    /// For numbers, which must stay readable.
    const Style digits = faint.dim ? faint : Style{look.faint("").foreground};

private:
    Frame& frame_;
};

} // namespace life
