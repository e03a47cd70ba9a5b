#include "life/format/patterns/object_kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace life {
namespace {

/// For each ObjectKind, the usual prefix and that of an object that is too large for it.
constexpr std::array<std::array<std::string_view, 2>, 4> kind_prefixes{
    {{"xs", "ov_s"}, {"xp", "ov_p"}, {"xq", "ov_q"}, {"yl", "zz_"}}};

} // namespace

ObjectKind object_kind(std::string_view apgcode)
{
    const auto matches = [&](const auto& prefixes) {
        return apgcode.starts_with(prefixes[0]) || apgcode.starts_with(prefixes[1]);
    };
    return static_cast<ObjectKind>(std::ranges::find_if(kind_prefixes, matches) -
                                   kind_prefixes.begin());
}

Count object_measure(std::string_view apgcode)
{
    if (object_kind(apgcode) > ObjectKind::spaceship) {
        return 0;
    }
    apgcode.remove_prefix(is_decodable(apgcode) ? 2 : 4);
    return Count::parse(apgcode.substr(0, apgcode.find('_'))).value_or(0);
}

std::string make_apgcode(ObjectKind kind, std::uint64_t measure, std::string_view rest)
{
    return fmt::format("{}{}_{}", kind_prefixes.at(static_cast<std::size_t>(kind))[0], measure,
                       rest);
}

} // namespace life
