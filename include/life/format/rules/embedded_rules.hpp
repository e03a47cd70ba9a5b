#pragma once

#include "life/format/rules/rule_finder.hpp"
#include "life/format/text/clean_text.hpp"

namespace life {

/// Finds the rule files ("@RULE ...") within a text, and the text around them.
class EmbeddedRules {
public:
    /// The text must outlive this.
    explicit EmbeddedRules(const CleanText& clean);

    bool empty() const { return rules_.empty(); }
    const std::vector<std::string_view>& texts() const { return rules_; }
    /// What comes before the first rule.
    std::string_view before() const
    {
        return text_.substr(0, rules_.front().data() - text_.data());
    }
    /// The RLE that follows a rule. If there is none, the first rule itself.
    std::string_view after() const { return after_.empty() ? rules_.front() : after_; }

    std::optional<FoundRuleFile> find(std::string_view name, const std::string& source) const;

private:
    std::string_view text_;
    std::vector<std::string_view> rules_;
    std::string_view after_;
};

} // namespace life
