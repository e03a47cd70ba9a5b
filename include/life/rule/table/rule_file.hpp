#pragma once

#include "life/rule/rule.hpp"

#include <string_view>
#include <vector>

namespace life {

constexpr std::size_t max_rule_file_size = std::size_t{32} << 20;

/// Whether a rule file may have this name. No such name is a path, or ends an RLE header early.
bool is_rule_file_name(std::string_view name);

/// What follows "@RULE" on the first line that holds anything. Empty if the text starts otherwise.
std::string_view rule_file_name(std::string_view text);

/// What is wrong with a name from rule_file_name(), as a message. "" if it is valid.
std::string_view rule_heading_fault(std::string_view name);

/// Whether it has a @TABLE or a @TREE.
bool has_transitions(std::string_view text);

enum class RuleOrigin { built_in, installed, with_pattern };

/// Compiles the text of a .rule file, on the unbounded plane. Throws Error, with the line.
Rule read_rule_file(std::string_view text, RuleOrigin origin = RuleOrigin::with_pattern);

/// The text of the rule's file if it came with a pattern, and so should stay with it. Otherwise "".
std::string_view accompanying_rule_file(const Rule& rule);
/// As UTF-8 without control characters, and with a closing newline.
std::string printable_rule_text(std::string_view text);

std::vector<std::string> built_in_rule_file_names();
/// The rule in data/rule_files that has this name, whatever its case, spaces and punctuation.
std::optional<Rule> built_in_rule_file(std::string_view name);

/// The text of the rule's own file, followed by the colours and names in `colours_file`. It is ""
/// if there are none, or if the rule has no file.
std::string recoloured_rule_text(const Rule& rule, std::string_view colours_file);

/// What the text's @COLORS and @NAMES sections say. A later line overrides an earlier one. Empty if
/// the text has neither section.
std::vector<StateDescription> read_state_descriptions(std::string_view text, int states);

} // namespace life
