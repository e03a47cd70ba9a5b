#pragma once

#include "life/render/painter.hpp"
#include "life/tui/screen/board_pen.hpp"
#include "life/tui/terminal/graphics/raster.hpp"

namespace life {

/// Draws a view that is in pixels. What is drawn later covers what was drawn before.
class BoardRaster {
public:
    BoardRaster(const BoardPen& pen, const Rule& rule);

    /// The axes, and the board's edge.
    void draw_guides(const Rect& board);
    void draw_ghost(const Pattern& cells) { draw_layer(cells, ghost); }
    void draw_cells(const Canvas& canvas);
    void draw_floating(const Cells& cells) { draw_layer(cells, floating); }
    void draw_selection(const Rect& cells);
    void draw_cursor();

    std::shared_ptr<const Raster> finish() { return std::make_shared<Raster>(std::move(raster_)); }

private:
    /// Indices into the palette. Those for Canvas::fullness start at `least_full`, and those for
    /// the shades follow them.
    enum Ink : Raster::Pixel {
        background,
        axis,
        edge,
        selected,
        ghost,
        contrast,
        floating,
        least_full
    };

    /// In pixels, cut off well outside the view.
    Box box_of(const Rect& cells) const;
    template <class Change>
    void each_pixel(const Box& box, Change change);
    void fill(const Box& box, Ink ink);
    void outline(const Box& inside, Ink ink);
    void draw_layer(const Cells& cells, Ink ink);
    /// `ink_of` gives the ink for an index into the viewport. Where it gives `background`, what was
    /// drawn before stays.
    template <class InkOf>
    void draw_canvas(const Viewport& viewport, InkOf ink_of);

    const View& view_;
    /// The ink of each Shade. It is `background` for one that is drawn by fullness or not at all.
    std::vector<Raster::Pixel> inks_;
    Raster raster_;
};

} // namespace life
