#pragma once

#include "life/core/count.hpp"
#include "life/core/geometry.hpp"

#include <string>
#include <string_view>

namespace life {

/// "1,103", or a form such as "1.23e30" if the number would take more than `room` characters.
std::string count_text(const Count& count, std::size_t room = SIZE_MAX);
/// "1 cell", "2 cells".
std::string counted(const Count& count, std::string_view noun);
/// "36x9".
std::string dimensions(const Rect& rect);

} // namespace life
