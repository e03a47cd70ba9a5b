#include "life/format/rules/embedded_rules.hpp"

#include "life/format/text/lines.hpp"
#include "life/rule/table/rule_file.hpp"

#include <algorithm>

namespace life {
namespace {

/// The index of the next "@RULE" that starts a line, from `from` on, or else the size of the text.
std::size_t next_rule_start(std::string_view text, std::size_t from)
{
    for (std::size_t at = from; (at = text.find("@RULE", at)) != text.npos; ++at) {
        const std::size_t before = text.substr(0, at).find_last_not_of(" \t");
        if (before == text.npos || text[before] == '\n') {
            return at;
        }
    }
    return text.size();
}

/// Whether the text starts with a line that has more words after "@RULE" than a name.
bool is_prose_about_rule(std::string_view text)
{
    const std::string_view line = trimmed(text.substr(0, text.find_first_of("\n#")));
    return line.find_first_of(" \t") < line.find_last_not_of(" \t", line.find_last_of(" \t"));
}

/// The RLE pattern that follows the rule's table or tree, with the '#' lines above its header. RLE
/// that comes before the table is only an example in the rule's description.
std::string_view rle_after_rule(std::string_view rule)
{
    bool past_description = false;
    for (std::string_view start = rule; !rule.empty();) {
        std::string_view line = take_line(rule);
        past_description = past_description || has_transitions(line);
        if (std::string_view rest = line; past_description && take_prefix(rest, "x") &&
                                          take_prefix(rest, "=") && take_integer(rest)) {
            return start;
        }
        start = line.starts_with('#') ? start : rule;
    }
    return {};
}

} // namespace

EmbeddedRules::EmbeddedRules(const CleanText& clean) : text_(clean.text())
{
    constexpr std::size_t most_rules = 1000;
    auto block = clean.code_blocks().begin();
    for (std::size_t start = next_rule_start(text_, 0), end = 0;
         start < text_.size() && rules_.size() < most_rules; start = end) {
        end = next_rule_start(text_, start + 1);
        while (is_prose_about_rule(text_.substr(end))) {
            end = next_rule_start(text_, end + 1);
        }
        std::string_view rule = text_.substr(start, end - start);
        if (const std::string_view rle = rle_after_rule(rule); !rle.empty()) {
            after_ = after_.empty() ? rle : after_;
            rule.remove_suffix(rle.size());
        }
        // A rule that starts in a code block ends with it, since the rest of the post is prose.
        block = std::find_if(block, clean.code_blocks().end(),
                             [&](std::string_view code) { return code.end() > rule.begin(); });
        if (block != clean.code_blocks().end() && block->begin() <= rule.begin()) {
            rule = rule.substr(0, block->end() - rule.begin());
        }
        rules_.push_back(rule);
    }
}

std::optional<FoundRuleFile> EmbeddedRules::find(std::string_view name,
                                                 const std::string& source) const
{
    for (const std::string_view rule : rules_) {
        if (lower_case(rule_file_name(rule)) == lower_case(name)) {
            const auto lines = std::count(text_.begin(), rule.begin(), '\n');
            return FoundRuleFile{std::string(rule), source, static_cast<std::size_t>(lines)};
        }
    }
    return std::nullopt;
}

} // namespace life
