#pragma once

#include "life/engine/hash/store.hpp"

namespace life::hashlife {

// Converts between a square of `bitmap_level` and its bitmaps, one for each plane of Cells.

/// Store::ready() must hold.
Id square_of_bitmaps(Store& store, std::span<const Bitmap> planes);
void bitmaps_of_square(const Store& store, Id square, std::span<Bitmap> planes);

} // namespace life::hashlife
