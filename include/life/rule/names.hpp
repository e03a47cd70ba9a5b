#pragma once

#include "life/rule/rule.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace life {

/// One line of data/rules.tsv.
struct NamedRule {
    std::string_view name;
    std::string_view spelling;
    /// How the rule behaves, in one short line. Only the rules that a beginner should try have one.
    std::string_view summary;
};

std::span<const NamedRule> named_rules();
/// Every name that is built in, for completion.
std::vector<std::string> all_rule_names();

/// The first name that named_rules() has for the rule, whatever its grid. Empty if it has none.
std::string_view rule_title(const Rule& rule);

/// Among named_rules(). Case, spaces and punctuation do not matter.
std::optional<Rule> find_named_rule(std::string_view name);

/// Says which rule a name stands for. This base class knows named_rules() and the built-in rule
/// files. Subclasses look in other places, such as the folder of a pattern.
class RuleResolver {
public:
    virtual ~RuleResolver() = default;

    /// Throws Error, with the file and its line, if the name is that of a bad rule file.
    virtual std::optional<Rule> find(std::string_view name) const;
    /// Where it looks for rule files, for error messages: phrases such as "beside the pattern".
    virtual std::vector<std::string> places() const { return {}; }
};

const RuleResolver& built_in_rule_names();

} // namespace life
