#pragma once

#include "life/format/images/image_bands.hpp"
#include "life/format/read_context.hpp"

namespace life {

/// If the image draws each cell as a square of several pixels, this makes those the cells of the
/// file. Otherwise it returns false, and each pixel is to be a cell.
bool read_big_cells(const ImageBands& image, ReadContext& context);

} // namespace life
