#include "life/rule/parser.hpp"

#include "life/core/text.hpp"
#include "life/rule/life_like/parser.hpp"
#include "life/rule/range/parser.hpp"
#include "life/rule/scanner.hpp"
#include "life/rule/table/marked_rule.hpp"
#include "life/rule/table/rule_file.hpp"

#include <array>
#include <fmt/format.h>

namespace life {
namespace {

/// One for each family. Each gives nothing for text that is not written as its family is.
constexpr std::array family_parsers{parse_range_rule, parse_wolfram, parse_life_like};

std::string_view before_grid(std::string_view text)
{
    const std::string_view body = text.substr(0, text.find(':'));
    return body.substr(0, body.find_last_not_of(" \t") + 1);
}

std::string_view before_markings(std::string_view body)
{
    // A MAP's base64 digits may happen to end in "history" or "super".
    if (is_whole_map(body)) {
        return body;
    }
    for (const std::string_view suffix : {"history", "super"}) {
        if (body.size() > suffix.size() && lower_case(body).ends_with(suffix)) {
            return body.substr(0, body.size() - suffix.size());
        }
    }
    return body;
}

std::string missing_rule_reason(std::string_view name, const RuleResolver& names)
{
    name = trimmed(name);
    const std::vector<std::string> places = names.places();
    if (!is_rule_file_name(name)) {
        return name.find_first_of("/\\") == name.npos
                   ? "it is not a known name"
                   : "it is not a known spelling, and a rule's name is never a path";
    }
    const bool needs_file = lower_case(name) == "nobili32" || lower_case(name) == "hutton32";
    return fmt::format("{}{}",
                       needs_file ? "this variant of von Neumann's rule is not built in"
                                  : "it is not a known name",
                       places.empty() ? ""
                                      : fmt::format(", and there is no {}.rule {}", name,
                                                    alternatives_text(places)));
}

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

/// Throws an Error that names the kind, if `body` is written as a kind of rule that other programs
/// run and this one does not. `body` is a view into `text`, which the error quotes.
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

std::optional<Rule> spelled_rule(std::string_view text, std::string_view body)
{
    refuse_unsupported_kind(text, body);
    for (const auto parse_family : family_parsers) {
        if (auto spelled = parse_family(text, body)) {
            return spelled;
        }
    }
    return std::nullopt;
}

std::optional<Rule> spelled_marked_rule(std::string_view text, std::string_view body)
{
    const std::string_view base = before_markings(body);
    std::optional<Rule> plain = find_named_rule(base);
    plain = plain ? plain : spelled_rule(text, base);
    if (!plain || plain->background() != Background::dead) {
        return plain;
    }
    try {
        const bool history = lower_case(body).ends_with("history");
        return marked_rule(*plain, history ? Markings::history : Markings::super);
    } catch (const Error& error) {
        throw RuleScanner(text, body).fault(error.what());
    }
}

/// Spellings are tried before names, so no rule file can change what B3S23 or LifeHistory means.
Rule parse_rule_body(std::string_view text, std::string_view body, const RuleResolver& names)
{
    if (const RuleScanner scanner(text, body); scanner.done()) {
        throw scanner.expected("a rule such as B3/S23");
    }
    try {
        if (const auto rule =
                has_markings(body) ? spelled_marked_rule(text, body) : spelled_rule(text, body)) {
            return *rule;
        }
    } catch (const Error&) {
        // Some names, such as 2x2, start as a spelling does.
        if (const auto named = names.find(trimmed(body))) {
            return *named;
        }
        throw;
    }
    if (const auto named = names.find(trimmed(body))) {
        return *named;
    }
    const std::string reason = missing_rule_reason(body, names);
    throw Error(fmt::format("unsupported rule {}: {}", quoted_rule(text), reason),
                {.column = 1, .text = std::string(text)});
}

class KnownRule final : public RuleResolver {
public:
    explicit KnownRule(const Rule& rule) : rule_(rule.on({})) {}

    std::optional<Rule> find(std::string_view name) const override
    {
        return name == rule_.name() ? rule_ : RuleResolver::find(name);
    }

private:
    Rule rule_;
};

} // namespace

Rule parse_rule(std::string_view text, const RuleResolver& names)
{
    Rule rule = parse_rule_body(text, before_grid(text), names);
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
        const RuleScanner grid(text, text.substr(colon + 1));
        rule.grid = parse_grid(grid);
        if (const std::string obstacle = rule.cells().grid_obstacle(rule.grid); !obstacle.empty()) {
            throw grid.fault(obstacle);
        }
    }
    return rule;
}

Rule parse_known_rule(std::string_view text, const Rule& known)
{
    return parse_rule(text, KnownRule(known));
}

bool has_markings(std::string_view rule_text)
{
    const std::string_view body = before_grid(rule_text);
    return before_markings(body).size() != body.size();
}

} // namespace life
