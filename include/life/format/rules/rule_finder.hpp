#pragma once

#include "life/rule/names.hpp"

#include <array>
#include <functional>

namespace life {

/// The text of a rule file, and where it was found.
struct FoundRuleFile {
    std::string bytes;
    /// The name to use in errors.
    std::string source;
    /// How many lines of the source come before it.
    std::size_t lines_before = 0;
    /// The lines that the file lacks to be a .rule file. See rule_heading_for.
    std::string heading;
};

/// The extensions of the files that can define a rule, in the order in which they are tried.
constexpr std::array<std::string_view, 3> rule_file_extensions{".rule", ".table", ".tree"};

/// Golly's older .table and .tree files are one section without a heading. For the path of such a
/// file this gives the lines that go above it, and for any other path "".
std::string rule_heading_for(std::string_view path);

/// Looks for a rule among the rule files that came with a pattern, and then asks another resolver.
class RuleFinder final : public RuleResolver {
public:
    /// Finds the file for a rule. It is called only with names for which is_rule_file_name holds.
    using Lookup = std::function<std::optional<FoundRuleFile>(const std::string& name)>;

    /// `place` says in messages where `lookup` looks, as in "beside the pattern". `next` must
    /// outlive this.
    RuleFinder(std::string place, Lookup lookup, const RuleResolver& next)
        : place_(std::move(place)), lookup_(std::move(lookup)), next_(next)
    {
    }

    std::optional<Rule> find(std::string_view name) const override;
    std::vector<std::string> places() const override;

private:
    std::string place_;
    Lookup lookup_;
    const RuleResolver& next_;
};

/// The built-in rules, and the rule files on LIFE_PATH and among Golly's.
const RuleResolver& installed_rules();

/// Looks in the folder of the file at `path`, and then asks `next`.
RuleFinder rules_beside(const std::string& path, const RuleResolver& next);
/// For a rule that is typed: looks in the working folder, and then among the installed rules.
RuleFinder typed_rules();
/// Whether typed_rules() would find this rule in a file on disk. The file is not read.
bool is_typed_rule_file(std::string_view name);

} // namespace life
