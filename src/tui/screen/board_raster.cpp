#include "life/tui/screen/board_raster.hpp"

#include "life/render/palette.hpp"

namespace life {
namespace {

/// From this size a dark line parts the cells, so that they can be counted.
constexpr int smallest_parted_cell = 8;

Rgb blend_of(Rgb from, Rgb to, int percent)
{
    const auto mix = [&](int a, int b) { return a + (b - a) * percent / 100; };
    return rgb_from(mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue));
}

} // namespace

BoardRaster::BoardRaster(const BoardPen& pen, const Rule& rule) : view_(pen.view)
{
    const Spot character{static_cast<int>(view_.dots().x), static_cast<int>(view_.dots().y)};
    raster_ = {character, pen.area.width * character.x, pen.area.height * character.y};
    raster_.pixels.resize(static_cast<std::size_t>(raster_.width) * raster_.height);

    const Theme& theme = *pen.look.theme;
    const Palette palette(theme, rule);
    const Rgb dead = palette.rgb(Shade::dead);
    const Rgb back = pen.look.paints_background ? dead : pen.look.surface.background.value_or(dead);
    const Rgb front = is_light(back) ? Rgb{0, 0, 0} : Rgb{255, 255, 255};
    const auto colour_of = [&](Shade shade) {
        // Only a theme without colours can be on the wrong background.
        return is_light(back) == is_light(dead)
                   ? palette.rgb(shade)
                   : blend_of(back, front, brightness(palette.rgb(shade)) * 100 / 255);
    };
    const auto text = [&](Colour colour) { return theme.monochrome ? front : to_rgb(colour); };
    raster_.palette = {back,
                       blend_of(back, front, 25),
                       text(theme.accent),
                       blend_of(back, front, 18),
                       blend_of(back, front, 45),
                       front,
                       text(theme.warning)};
    // Even the first stop differs clearly from the background, so that a lone cell shows.
    const std::array stops{blend_of(back, colour_of(Shade::sparse), 75), colour_of(Shade::sparse),
                           colour_of(Shade::medium), colour_of(Shade::dense),
                           colour_of(Shade::dense)};
    for (int step = 0; step < Canvas::fullest; ++step) {
        const int along = 300 * step / (Canvas::fullest - 1);
        raster_.palette.push_back(
            blend_of(stops[along / 100], stops[along / 100 + 1], along % 100));
    }
    inks_.resize(static_cast<std::size_t>(shade_of_state(rule.states())));
    for (auto i = static_cast<std::size_t>(Shade::spore); i < inks_.size(); ++i) {
        if (const auto shade = static_cast<Shade>(i);
            shade < Shade::sparse || shade >= shade_of_state(1)) {
            inks_[i] = static_cast<Raster::Pixel>(raster_.palette.size());
            raster_.palette.push_back(colour_of(shade));
        }
    }
}

Box BoardRaster::box_of(const Rect& cells) const
{
    constexpr int margin = 256;
    const WidePoint end =
        view_.dot_of(cells.bottom_right()) + WidePoint{view_.cell_dots(), view_.cell_dots()};
    return box_near(view_.dot_of(cells.top_left()), end, {raster_.width, raster_.height}, margin);
}

template <class Change>
void BoardRaster::each_pixel(const Box& box, Change change)
{
    const int right = std::min(box.x + box.width, raster_.width);
    for (int y = std::max(box.y, 0); y < std::min(box.y + box.height, raster_.height); ++y) {
        for (int x = std::max(box.x, 0); x < right; ++x) {
            change(raster_.pixels[y * raster_.width + x]);
        }
    }
}

void BoardRaster::fill(const Box& box, Ink ink)
{
    each_pixel(box, [&](Raster::Pixel& pixel) { pixel = ink; });
}

void BoardRaster::outline(const Box& inside, Ink ink)
{
    const Box box = {inside.x - 1, inside.y - 1, inside.width + 2, inside.height + 2};
    fill({box.x, box.y, box.width, 1}, ink);
    fill({box.x, inside.y + inside.height, box.width, 1}, ink);
    fill({box.x, box.y, 1, box.height}, ink);
    fill({inside.x + inside.width, box.y, 1, box.height}, ink);
}

void BoardRaster::draw_guides(const Rect& board)
{
    const Box inside = box_of(board);
    const Box origin = box_of(Rect{});
    // The numbers go below one axis and left of the other, so each axis runs on the side that their
    // text does not cover.
    fill({inside.x, origin.y - 1, inside.width, 1}, axis);
    fill({origin.x, inside.y, 1, inside.height}, axis);
    outline(inside, edge);
}

template <class InkOf>
void BoardRaster::draw_canvas(const Viewport& viewport, InkOf ink_of)
{
    const int side = view_.cell_dots();
    if (side == 1) {
        const int width = std::min(viewport.width, raster_.width);
        for (int y = 0; y < std::min(viewport.height, raster_.height); ++y) {
            Raster::Pixel* row = &raster_.pixels[y * raster_.width];
            for (int x = 0; x < width; ++x) {
                const Raster::Pixel ink = ink_of(y * viewport.width + x);
                // Without a branch, which a soup would mispredict.
                row[x] = static_cast<Raster::Pixel>(ink + row[x] * (ink == background));
            }
        }
        return;
    }
    const WidePoint corner = view_.dot_of(viewport.corner);
    const int filled = side >= smallest_parted_cell ? side - 1 : side;
    for (int y = 0; y < viewport.height; ++y) {
        for (int x = 0; x < viewport.width; ++x) {
            if (const Raster::Pixel ink = ink_of(y * viewport.width + x); ink != background) {
                fill({static_cast<int>(corner.x) + x * side + side - filled,
                      static_cast<int>(corner.y) + y * side, filled, filled},
                     static_cast<Ink>(ink));
            }
        }
    }
}

void BoardRaster::draw_cells(const Canvas& canvas)
{
    const auto shade_ink = [&](int i) { return inks_[static_cast<std::size_t>(canvas.shades[i])]; };
    if (canvas.fullness.empty()) {
        draw_canvas(canvas.viewport, shade_ink);
        return;
    }
    draw_canvas(canvas.viewport, [&](int i) {
        const int fullness = canvas.fullness[i];
        const Raster::Pixel own = shade_ink(i);
        return own != background
                   ? own
                   : static_cast<Raster::Pixel>((least_full - 1 + fullness) * (fullness > 0));
    });
}

void BoardRaster::draw_layer(const Cells& cells, Ink ink)
{
    const Viewport viewport = view_.viewport();
    const std::vector<float> counts = cells.sample_density(viewport);
    draw_canvas(viewport, [&](int i) { return counts[i] > 0 ? ink : background; });
}

void BoardRaster::draw_selection(const Rect& cells)
{
    const Box box = box_of(cells);
    each_pixel(box, [](Raster::Pixel& pixel) {
        pixel = pixel == background ? Raster::Pixel{selected} : pixel;
    });
    outline(box, contrast);
}

/// Four arms that point at the cell. Their dark rims set them off from a soup.
void BoardRaster::draw_cursor()
{
    const Box cell = box_of(Rect::between(view_.cursor, view_.cursor));
    const int length = raster_.character.x;
    const int gap = 3;
    const int thickness = cell.width == 1 ? 3 : 2;
    const int inset = (cell.width - thickness) / 2;
    for (const int offset : {-gap - length, cell.width + gap}) {
        for (const Box& arm : {Box{cell.x + offset, cell.y + inset, length, thickness},
                               Box{cell.x + inset, cell.y + offset, thickness, length}}) {
            outline(arm, background);
            fill(arm, contrast);
        }
    }
}

} // namespace life
