#pragma once

#include "life/core/count.hpp"

#include <string>
#include <string_view>

namespace life {

/// What an apgcode's prefix says of its object. A grower is a gun, a puffer or a rake.
enum class ObjectKind { still_life, oscillator, spaceship, grower, unknown };

ObjectKind object_kind(std::string_view apgcode);
/// The number after the prefix: a still life's cells, or an oscillator's or a spaceship's period.
/// 0 for any other kind.
Count object_measure(std::string_view apgcode);
/// Whether the object's cells can be decoded. The codes of growers and oversized objects hold none.
inline bool is_decodable(std::string_view apgcode) { return apgcode.starts_with('x'); }

/// "xs4_33" from a still life, 4 and "33".
std::string make_apgcode(ObjectKind kind, std::uint64_t measure, std::string_view rest);
/// For an oscillator that is too large to encode.
inline std::string oversized_apgcode(std::uint64_t period)
{
    return "ov_p" + std::to_string(period);
}
/// For a grower whose population takes too long to repeat.
constexpr std::string_view slow_grower_apgcode = "zz_LINEAR";

} // namespace life
