#pragma once

#include "life/render/image.hpp"
#include "life/render/movie_plan.hpp"
#include "life/render/painter.hpp"
#include "life/render/palette.hpp"

namespace life {

/// Draws a plan's generations, as large as fits a square of `max_side` pixels, or with cells of
/// `cell_pixels` if that is given.
class FrameRenderer {
public:
    /// Throws Error if cells of that size would make the picture too large.
    FrameRenderer(const MoviePlan& plan, const Palette& palette, int max_side,
                  std::optional<int> cell_pixels = {});

    /// The colour table of its images: the palette's colours, then that of the grid.
    std::span<const Rgb> colours() const { return colours_; }

    int width() const { return viewport_.width * cell_size_ + gap_; }
    int height() const { return viewport_.height * cell_size_ + gap_; }

    /// `time` counts frames from the plan's start. Colouring by age needs every frame, in order.
    Image draw(const World& world, unsigned time);

private:
    /// Draws each of the canvas's pixels as a square, and crops `skipped` from the left and top.
    Image enlarged(const Canvas& canvas, Point skipped) const;

    MoviePlan plan_;
    Palette palette_;
    std::vector<Rgb> colours_;
    Viewport viewport_;
    /// The side of one of the canvas's pixels in the image, the gap included.
    int cell_size_ = 1;
    int gap_ = 0;
    Painter painter_;
};

} // namespace life
