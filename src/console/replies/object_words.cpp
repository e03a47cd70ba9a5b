#include "life/console/replies/object_words.hpp"

#include "life/analysis/objects/names.hpp"
#include "life/core/quantities.hpp"
#include "life/core/text.hpp"
#include "life/format/patterns/object_kind.hpp"

#include <fmt/format.h>

namespace life {

NamedObjects object_from_apgcode(std::string_view apgcode, std::string name, std::uint64_t count)
{
    using enum PatternClass;
    constexpr std::array by_object_kind{still_life, oscillator, spaceship, unknown, unknown};
    return {std::move(name), by_object_kind.at(static_cast<std::size_t>(object_kind(apgcode))),
            object_measure(apgcode), count};
}

std::string object_noun(const NamedObjects& object, bool one_as_number)
{
    const std::string kind(object.kind == PatternClass::unknown ? "object"
                                                                : kind_name(object.kind));
    const std::string& noun = object.name.empty() ? kind : object.name;
    return object.count == 1 ? with_article(noun, one_as_number)
                             : count_text(object.count) + ' ' + plural_of(noun);
}

std::string object_phrase(const NamedObjects& object, bool one_as_number)
{
    std::string noun = object_noun(object, one_as_number);
    if (!object.name.empty() || object.measure.is_zero()) {
        return noun;
    }
    switch (object.kind) {
    case PatternClass::still_life:
        return fmt::format("{} of {}", noun, counted(object.measure, "cell"));
    case PatternClass::oscillator:
        return fmt::format("{} that {} {}", noun, object.count == 1 ? "repeats" : "repeat",
                           every_ticks(object.measure));
    default:
        return noun;
    }
}

std::string listed_objects(std::span<const NamedObjects> objects, std::size_t most_named)
{
    std::vector<std::string> parts;
    std::uint64_t others = 0;
    for (const NamedObjects& object : objects) {
        if (parts.size() < most_named) {
            parts.push_back(object_phrase(object));
        } else {
            others += object.count;
        }
    }
    if (others > 0) {
        parts.push_back(counted(others, "other object"));
    }
    return listed_words(parts);
}

JsonObject objects_json(std::string_view apgcode, std::uint64_t count, std::string_view name)
{
    return JsonObject().text("apgcode", apgcode).count("count", count).text_if_any("name", name);
}

std::string heading_of(Point move)
{
    const std::string north_south = move.y < 0 ? "north" : "south";
    const std::string east_west = move.x < 0 ? "west" : "east";
    if (move.x != 0 && move.y != 0) {
        return north_south + '-' + east_west;
    }
    return move.x == 0 ? north_south : east_west;
}

std::string listed_headings(std::span<const Point> moves)
{
    std::vector<std::string> headings;
    for (const Point move : moves) {
        if (move != Point{} && std::ranges::count(headings, heading_of(move)) == 0) {
            headings.push_back(heading_of(move));
        }
    }
    return listed_words(headings);
}

std::string every_ticks(const Count& period)
{
    return period == 1 ? "every tick" : "every " + counted(period, "tick");
}

} // namespace life
