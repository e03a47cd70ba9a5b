#pragma once

#include "life/format/images/image_bands.hpp"
#include "life/format/read_context.hpp"

namespace life {

/// If the image draws each cell as a square of several pixels, gives those cells to `context` and
/// returns true. Otherwise the caller should read each pixel as a cell.
bool read_big_cells(const ImageBands& image, ReadContext& context);

} // namespace life
