#include "life/console/replies/object_words.hpp"

#include "life/console/display/display_style.hpp"
#include "life/core/text.hpp"
#include "life/format/patterns/object_kind.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// "Kok's galaxy" and "bookends" take no article, and have no plural.
bool is_proper_name(std::string_view name)
{
    return name.find('\'') != std::string_view::npos ||
           (name.ends_with('s') && !name.ends_with("ss"));
}

std::string with_article(const std::string& noun)
{
    const std::string word = lower_case(noun);
    const bool vowel =
        word.find_first_of("aeiou") == 0 && !word.starts_with("uni") && !word.starts_with("eu");
    return is_proper_name(noun) ? noun : (vowel ? "an " : "a ") + noun;
}

std::string plural_of(const std::string& noun)
{
    if (is_proper_name(noun) || noun.find_first_of("0123456789") != std::string::npos) {
        return "copies of " + noun;
    }
    if (const auto at = std::min(noun.find(" with "), noun.find(" on ")); at != std::string::npos) {
        return plural_of(noun.substr(0, at)) + noun.substr(at);
    }
    constexpr auto endings =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"loaf", "loaves"},
                                                                      {"goose", "geese"},
                                                                      {"Mouse", "Mice"},
                                                                      {"ry", "ries"},
                                                                      {"by", "bies"},
                                                                      {"ss", "sses"},
                                                                      {"x", "xes"}});
    for (const auto& [singular, plural] : endings) {
        if (noun.ends_with(singular)) {
            return noun.substr(0, noun.size() - singular.size()).append(plural);
        }
    }
    return noun + 's';
}

} // namespace

NamedObjects object_from_apgcode(std::string_view apgcode, std::string name, std::uint64_t count)
{
    using enum PatternClass;
    constexpr std::array by_object_kind{still_life, oscillator, spaceship, unknown, unknown};
    return {std::move(name), by_object_kind.at(static_cast<std::size_t>(object_kind(apgcode))),
            object_measure(apgcode), count};
}

std::string object_noun(const NamedObjects& object)
{
    const std::string kind(object.kind == PatternClass::unknown ? "object"
                                                                : kind_name(object.kind));
    const std::string& noun = object.name.empty() ? kind : object.name;
    return object.count == 1 ? with_article(noun)
                             : count_text(object.count) + ' ' + plural_of(noun);
}

std::string object_phrase(const NamedObjects& object)
{
    std::string noun = object_noun(object);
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

std::string listed_with_and(std::vector<std::string> parts)
{
    const std::string last = parts.back();
    parts.pop_back();
    return parts.empty() ? last : joined(parts, ", ") + " and " + last;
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

std::string every_ticks(const Count& period)
{
    return period == 1 ? "every tick" : "every " + counted(period, "tick");
}

} // namespace life
