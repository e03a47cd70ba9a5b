#include "life/render/frame_renderer.hpp"

#include "life/core/error.hpp"
#include "life/core/quantities.hpp"

#include <fmt/format.h>

namespace life {
namespace {

constexpr int max_cell_pixels = 20;
constexpr int min_cell_pixels_for_gap = 4;
/// Grid lines that are closer than this only shimmer.
constexpr int min_cell_pixels_for_grid = 8;

Viewport viewport_of_cells(const Rect& view, int cell_pixels)
{
    const auto most_cells = static_cast<std::uint64_t>(max_picture_side / cell_pixels);
    if (view.longer_side() > most_cells) {
        throw Error(fmt::format("{} cells of {} each would pass a picture's limit of {} a side",
                                dimensions(view), counted(cell_pixels, "pixel"), max_picture_side));
    }
    return {view.top_left(), static_cast<int>(view.width()), static_cast<int>(view.height())};
}

} // namespace

FrameRenderer::FrameRenderer(const MoviePlan& plan, const Palette& palette, int max_side,
                             std::optional<int> cell_pixels)
    : plan_(plan), palette_(palette), colours_(palette.table()),
      viewport_(cell_pixels ? viewport_of_cells(plan.view, *cell_pixels)
                            : viewport_over(plan.view, max_side, max_side))
{
    // The grid is the background moved a little towards mid-grey, which suits dark and light.
    const auto faint = [](int channel) { return (7 * channel + 128) / 8; };
    const auto [red, green, blue] = to_rgb(palette.colour(Shade::dead));
    colours_.push_back(rgb_from(faint(red), faint(green), faint(blue)));

    if (viewport_.shift == 0) {
        const int room = (max_side - 1) / std::max(viewport_.width, viewport_.height);
        cell_size_ = cell_pixels.value_or(std::clamp(room, 1, max_cell_pixels));
        gap_ = cell_size_ >= min_cell_pixels_for_gap ? 1 : 0;
    }
}

Image FrameRenderer::draw(const World& world, unsigned time)
{
    const Point cells = plan_.travel(time);
    if (viewport_.shift > 0) {
        // This viewport cannot move by single cells, so the world does.
        const World held = world.translated(widen(Point{} - cells));
        return enlarged(painter_.paint(held, viewport_), {});
    }
    // The view glides by pixels, so a part of one more row and column shows.
    const Viewport viewport{viewport_.corner + cells, viewport_.width + 1, viewport_.height + 1};
    const Point whole_cells{cells.x * cell_size_, cells.y * cell_size_};
    return enlarged(painter_.paint(world, viewport), plan_.travel(time, cell_size_) - whole_cells);
}

Image FrameRenderer::enlarged(const Canvas& canvas, Point skipped) const
{
    const auto canvas_width = static_cast<std::size_t>(canvas.viewport.width);
    const auto gap_colour = static_cast<std::uint8_t>(
        cell_size_ >= min_cell_pixels_for_grid ? colours_.size() - 1 : palette_.index(Shade::dead));
    std::vector<std::uint8_t> line(canvas_width * cell_size_, gap_colour);
    Image image{width(), height()};
    image.pixels.resize(static_cast<std::size_t>(width()) * height(), gap_colour);
    Coord row_in_line = -1;
    for (int y = 0; y < height(); ++y) {
        if ((y + skipped.y) % cell_size_ < gap_) {
            continue;
        }
        if (const Coord row = (y + skipped.y) / cell_size_; row != row_in_line) {
            row_in_line = row;
            for (std::size_t x = 0; x < canvas_width; ++x) {
                std::fill_n(&line[x * cell_size_ + gap_], cell_size_ - gap_,
                            static_cast<std::uint8_t>(
                                palette_.index(canvas.shades[row * canvas_width + x])));
            }
        }
        std::copy_n(&line[skipped.x], width(), &image.pixels[y * width()]);
    }
    return image;
}

} // namespace life
