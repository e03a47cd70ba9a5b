#include "life/rule/names.hpp"

#include "life/core/text.hpp"
#include "life/rule/life_like/parser.hpp"
#include "life/rule/range/parser.hpp"
#include "life/rule/table/rule_file.hpp"

namespace life {
namespace {

constexpr std::string_view rule_names_file =
#include "data/rules.tsv.inc"
    ;

} // namespace

std::span<const NamedRule> named_rules()
{
    static const std::vector<NamedRule> rules = [] {
        std::vector<NamedRule> all;
        for (const auto& fields : table_rows(rule_names_file)) {
            all.push_back({fields.at(0), fields.at(1), fields.size() > 2 ? fields[2] : ""});
        }
        return all;
    }();
    return rules;
}

std::vector<std::string> all_rule_names()
{
    std::vector<std::string> names = built_in_rule_file_names();
    names.insert(names.end(), {"LifeHistory", "LifeSuper"});
    for (const NamedRule& named : named_rules()) {
        names.emplace_back(named.name);
    }
    return names;
}

std::string_view rule_title(const Rule& rule)
{
    // The table's spellings are canonical, so none needs parsing.
    const std::string spelling = rule.cells().name();
    const auto named = std::ranges::find(named_rules(), spelling, &NamedRule::spelling);
    return named != named_rules().end() ? named->name : "";
}

std::optional<Rule> find_named_rule(std::string_view name)
{
    const std::string wanted = folded_name(name);
    for (const NamedRule& named : named_rules()) {
        if (folded_name(named.name) == wanted) {
            const auto range_rule = parse_range_rule(named.spelling, named.spelling);
            return range_rule ? range_rule : parse_life_like(named.spelling, named.spelling);
        }
    }
    return std::nullopt;
}

std::optional<Rule> RuleResolver::find(std::string_view name) const
{
    const std::optional<Rule> named = find_named_rule(name);
    return named ? named : built_in_rule_file(name);
}

const RuleResolver& built_in_rule_names()
{
    static const RuleResolver names;
    return names;
}

} // namespace life
