#pragma once

#include "life/tui/terminal/graphics/raster.hpp"

namespace life {

// kitty's graphics protocol. A picture stays until it is deleted, whatever is written over it,
// except in WezTerm.

/// The bytes that show `part` over these characters as picture `id`, with a transparent background.
/// They move the cursor.
std::string kitty_show_bytes(const RasterPart& part, const Box& characters, int id);
std::string kitty_delete_bytes(int id);
constexpr std::string_view kitty_delete_all = "\033_Ga=d,d=A,q=2\033\\";

} // namespace life
