#include "life/rule/unsupported.hpp"

#include "life/core/text.hpp"
#include "life/rule/scanner.hpp"

namespace life {
namespace {

/// Such as "b456/s34l" or "b4x/s12yle": counts up to 12, then L and perhaps a choice of neighbours.
bool is_triangular(std::string_view rule)
{
    const std::size_t suffix = rule.find_first_not_of("bsgcxyz/0123456789");
    return rule.find('/') < suffix && suffix != std::string_view::npos && rule[suffix] == 'l' &&
           rule.size() <= suffix + 2;
}

/// LifeViewer's "m0,2,8,...", or MCell's "ms,d0;8;4;...".
bool is_margolus(std::string_view rule)
{
    return rule.starts_with("ms,d") ||
           (rule.starts_with('m') && rule.find(',') != std::string_view::npos &&
            rule.find_first_not_of("0123456789, ", 1) == std::string_view::npos);
}

} // namespace

void refuse_unsupported_kind(std::string_view text, std::string_view body)
{
    const std::string rule = lower_case(body);
    const std::pair<bool, std::string_view> kinds[] = {
        {rule.find('|') != std::string::npos, "alternating rules"},
        {rule.ends_with("investigator"), "Investigator rules"},
        {rule.starts_with("3d") && rule.find('/') != std::string::npos, "3D rules"},
        {is_margolus(rule), "Margolus rules"},
        {is_triangular(rule), "triangular neighbourhoods"},
    };
    for (const auto& [matches, kind] : kinds) {
        if (matches) {
            throw RuleScanner(text, body).unsupported(kind);
        }
    }
}

} // namespace life
