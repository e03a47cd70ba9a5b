#pragma once

#include "life/console/display/display_style.hpp"
#include "life/render/painter.hpp"

namespace life {

/// How pixels become characters.
enum class Marks {
    /// One letter for a pixel, as in a plaintext pattern file.
    letters,
    /// Two columns for a pixel.
    wide,
    /// Two pixels in a character, one above the other.
    halves,
    /// Two by three.
    sextants,
    /// Two by four.
    braille,
};

/// One column of one row of a picture.
struct Mark {
    char32_t character = U' ';
    Colour foreground = default_colour;
    Colour background = default_colour;
};

Mark mark_at(const Canvas& canvas, int column, int row, Marks marks, const DisplayStyle& style);

inline bool fits_in(const Rect& area, Coord width, Coord height)
{
    return Wide{area.width()} <= width && Wide{area.height()} <= height;
}

/// The whole canvas. Dead cells are dots, where pixels are large enough for that.
std::vector<Line> picture(const Canvas& canvas, Marks marks, const DisplayStyle& style);

/// An area of a world, scaled down if need be, with each line padded to `columns`.
std::vector<Line> thumbnail(const World& world, const Rect& area, int columns, int rows,
                            const DisplayStyle& style);

/// A thumbnail of all the world's cells, with the caption to its right. An ASCII thumbnail shows
/// half as many cells in a row, so it has its own limit on rows.
std::vector<Line> captioned_thumbnail(const World& world, const std::vector<Line>& caption,
                                      const DisplayStyle& style, int rows = 5, int ascii_rows = 16);
/// `right` after `left`, whose lines are all `left_width` wide.
std::vector<Line> side_by_side(std::vector<Line> left, int left_width,
                               const std::vector<Line>& right);

/// The entries two spaces apart, in lines of at most `width` columns.
std::vector<Line> packed_entries(const std::vector<Line>& entries, int width);

/// How one cell in that state is drawn.
Span state_sample(const Rule& rule, unsigned state, const DisplayStyle& style);

/// Each shade beside its meaning, in lines of at most `width` columns.
std::vector<Line> legend(const DisplayStyle& style, int width);

} // namespace life
