#pragma once

#include "life/world/world.hpp"

#include <span>
#include <string>
#include <string_view>

namespace life {

/// Whether the text has the shape of an apgcode, supported ("xs4_33") or not ("yl144_1_16").
bool is_apgcode(std::string_view text);

/// Whether the text is the address of an object's page on Catagolue, which holds its apgcode.
bool is_object_address(std::string_view text);

/// The cells of an xs, xp or xq code, with the top-left at 0,0. Throws Error for any other text.
Pattern decode_apgcode(std::string_view code);
/// The same for a code that may have the layers of a Generations rule.
Cells decode_apgcode(std::string_view code, const Rule& rule);

/// The part of an object's apgcode after the underscore. Of the encodings of all the phases in
/// their eight orientations, it is the shortest, and of those the first in ASCII order.
std::string canonical_strips(std::span<const Pattern> phases);
/// With more states than two, the strips of each layer follow another underscore.
std::string canonical_strips(std::span<const Cells> phases, unsigned states);

} // namespace life
