#include "life/format/text/directives.hpp"

namespace life {
namespace {

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_list_label(char c) { return (c | 0x20) == 'b' || (c | 0x20) == 's'; }
bool starts_counts(char c) { return is_decimal_digit(c) || c == '/'; }

bool starts_as_rule(std::string_view text)
{
    if (text.size() < 2) {
        return false;
    }
    return starts_counts(text[0]) || text.starts_with("MAP") ||
           (is_list_label(text[0]) && starts_counts(text[1])) ||
           (is_capital(text[0]) && !is_capital(text[1])) ||
           built_in_rule_names().find(text.substr(0, 64)).has_value();
}

bool is_rule_name(std::string_view text, const RuleResolver& names)
{
    std::string name = lower_case(trimmed(text.substr(0, text.find(':'))));
    for (const std::string_view markings : {"history", "super"}) {
        if (name.ends_with(markings)) {
            name.erase(name.size() - markings.size());
        }
    }
    return names.find(name).has_value();
}

/// Whether `word`, which follows `rule` after a space, is a further part of that rule.
bool continues_rule(std::string_view rule, std::string_view word)
{
    constexpr std::string_view joints = "/:,_";
    const bool lone_label =
        is_list_label(rule.back()) && (rule.size() == 1 || rule[rule.size() - 2] == ' ');
    const bool second_list = rule.find('/') == std::string_view::npos && word.size() > 1 &&
                             is_list_label(word[0]) && is_decimal_digit(word[1]);
    const bool after_joint =
        joints.find(rule.back()) != std::string_view::npos &&
        (word.size() == 1 || !is_ascii_letter(word[0]) || !is_ascii_letter(word[1]));
    const bool range_shape = rule.back() == ',' && has_prefix(rule, "r") && has_prefix(word, "n");
    return lone_label || second_list || after_joint || range_shape ||
           joints.find(word[0]) != std::string_view::npos || lower_case(word) == "history" ||
           lower_case(word) == "super";
}

} // namespace

TaggedLine split_directive(std::string_view line)
{
    const TaggedLine spaced = split_tag(line);
    if (spaced.tag != 0 || line.size() < 3) {
        return spaced;
    }
    const char tag = line[1];
    const std::string_view rest = line.substr(2);
    std::string_view number = rest;
    const bool tight = ((tag == 'P' || tag == 'G') && take_integer(number)) ||
                       ((tag == 'R' || tag == 'r') && starts_as_rule(rest));
    return tight ? TaggedLine{tag, rest} : spaced;
}

bool is_xlife_structure(std::string_view line)
{
    const auto [tag, text] = split_tag(line);
    const std::string_view words = trimmed(text);
    const std::size_t name_end = words.find_first_of(" \t");
    return (tag == 'I' || tag == 'B') && !words.empty() &&
           words.find_first_not_of(" \t+-0123456789", name_end) == std::string_view::npos;
}

std::string_view rule_at_front(std::string_view text, const RuleResolver& names)
{
    constexpr int most_words = 24;
    std::string_view rule = text.substr(0, 0);
    std::string_view rest = text;
    for (int words = 0; words < most_words && !rest.empty(); ++words) {
        const std::string_view word = take_until(rest, " \t");
        const std::string_view longer(text.data(), word.data() + word.size());
        const bool adjacent =
            text.data() + text.find_first_not_of(" \t", rule.size()) == word.data();
        const bool has_grid = rule.find(':') != std::string_view::npos;
        if (rule.empty() || (adjacent && continues_rule(rule, word)) ||
            (!has_grid && is_rule_name(longer, names))) {
            rule = longer;
        }
        skip_line_spaces(rest);
    }
    return rule;
}

} // namespace life
