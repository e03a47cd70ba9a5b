#pragma once

#include "life/core/pattern/viewport.hpp"

#include <map>
#include <string>

namespace life {

/// The part of the plane that the player looks at, in columns and rows of text.
///
/// At zoom level n a row, like a pair of columns, spans 2^n cells, so cells look square. That is
/// exact for half blocks. With finer dots, each dot spans a power of two cells, which comes close.
/// Below level 0 cells are magnified, and the first row and column of each hold the grid's lines.
struct View {
    static constexpr int max_zoom = 62;
    static constexpr int closest_level = -3;
    /// The dots across and down a character. Any other size means a board drawn in pixels.
    static constexpr Point half_blocks{1, 2}, sextants{2, 3}, braille{2, 4};
    static constexpr std::size_t most_marks = 100;
    static constexpr std::size_t longest_mark_name = 24;

    Point centre;
    int zoom = 0;
    Point cursor;
    bool follow = false;
    /// The player chose this place or zoom, so the line console shows it and not the whole board.
    bool aimed = false;
    /// While `aimed` is false, the whole board is shown whatever `zoom` says. For the line console.
    bool fits_until_aimed = false;
    int columns = 78;
    int rows = 40;
    /// The rows that a cell takes: 1, 2, 4 or 8. Above 1, the zoom is 0.
    int magnification = 1;
    /// How many columns and rows into a magnified centre cell the middle of the screen lies.
    Point inset;
    /// The finest dots that the terminal has. dots() uses them once the view is zoomed out enough.
    Point finest_dots = half_blocks;
    /// The places that the player has named.
    std::map<std::string, Point> marks;

    static bool is_mark_name(std::string_view name);
    /// Throws Error, listing the marks, if there is none of this name.
    Point mark(const std::string& name) const;

    bool magnified() const { return magnification > 1; }
    /// From closest_level, which is 8:1, to max_zoom.
    int level() const;
    /// The columns and rows that a cell takes, or 1 where it takes less.
    Point cell_size() const { return {zoom == 0 ? 2 * magnification : 1, magnification}; }

    /// The dots across and down a character at this zoom.
    Point dots() const;
    bool in_pixels() const { return dots().x > braille.x; }
    /// The side of a cell in dots, or 1 where it takes less.
    int cell_dots() const { return 1 << std::max(dot_level() - zoom, 0); }

    /// A cell's top-left dot, counted from the screen's.
    WidePoint dot_of(Point cell) const;
    /// The column and row of a cell, which may be far off the screen.
    WidePoint spot_of(Point cell) const;
    /// The top-left cell of a column and row.
    Point cell_at(int column, int row) const;
    /// Without the magnified cells that show only in part.
    Rect visible() const;
    /// With a pixel for each dot, or for each cell where those are larger.
    Viewport viewport() const;

    /// Takes the cursor along.
    void scroll(Wide east_columns, Wide south_rows);
    /// Each step is the smallest distance that shows at this zoom. The view scrolls to keep the
    /// cursor in sight, with as much as it can of `margin` cells around it.
    void move_cursor(Point steps, Point margin = {});
    void put_cursor(Point cell);
    void go_to(Point cell);
    /// Keeps `anchor` in its place on the screen.
    void zoom_to(int new_level, Point anchor);
    /// As close as the area allows, but no closer than the level `closest`.
    void fit(const Rect& area, int closest = 0);
    /// Magnifies a small area, except in the line console.
    void fit_close(const Rect& area) { fit(area, fits_until_aimed ? 0 : closest_level); }
    /// Drifts and zooms out no more than it must to show `area`.
    void track(const Rect& area);

    friend bool operator==(const View&, const View&) = default;

private:
    /// The zoom at which a dot is a cell.
    int dot_level() const;
    /// A cell's top-left dot, counted from the plane's origin.
    WidePoint plane_dot(Point cell) const;
    WidePoint corner_dot(WidePoint place) const;
    // A place is a column and a row, counted from the plane's origin. origin() is the screen's
    // first.
    WidePoint place_of(Point cell) const;
    WidePoint origin() const;
    Point cell_at_place(WidePoint place) const;
    void centre_on_place(WidePoint place);
    void set_level(int new_level);
};

} // namespace life
