#pragma once

#include "life/render/image.hpp"
#include "life/tui/terminal/output/frame.hpp"

namespace life {

/// A picture that lies under a frame's text, from its top-left corner. It shows in the characters
/// that are Glyph::see_through.
struct Raster {
    /// An index into `palette`. 0 is the background, the colour of a blank character.
    using Pixel = std::uint16_t;

    /// The width and height of a character in pixels.
    Spot character;
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;
    std::vector<Rgb> palette;
};

/// A rectangle of a raster's pixels, with a palette of only the colours that it uses.
struct RasterPart {
    /// Past 256 colours, the last one stands in for the rest.
    RasterPart(const Raster& raster, const Box& pixels);

    Image image;
    /// The first is the background, used or not.
    std::vector<Rgb> palette;
};

} // namespace life
