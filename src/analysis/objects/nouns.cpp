#include "life/analysis/objects/nouns.hpp"

#include "life/core/text.hpp"

#include <array>

namespace life {
namespace {

/// "Kok's galaxy" and "bookends" take no article, and have no plural.
bool is_proper_name(std::string_view name)
{
    return name.find('\'') != std::string_view::npos ||
           (name.ends_with('s') && !name.ends_with("ss"));
}

} // namespace

std::string with_article(const std::string& noun, bool as_number)
{
    const std::string word = lower_case(noun);
    const bool vowel =
        word.find_first_of("aeiou") == 0 && !word.starts_with("uni") && !word.starts_with("eu");
    return is_proper_name(noun) ? noun : (as_number ? "one " : vowel ? "an " : "a ") + noun;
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

} // namespace life
