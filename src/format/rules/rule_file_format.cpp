#include "life/format/read_context.hpp"
#include "life/format/text/lines.hpp"
#include "life/rule/table/rule_file.hpp"

namespace life {
namespace {

/// Gives an empty board under the rule. Only the name is read here: EmbeddedRules finds the rest.
void read_rule_alone(std::string_view text, ReadContext& context)
{
    const std::string_view name = rule_file_name(text);
    if (const std::string_view fault = rule_heading_fault(name); !fault.empty()) {
        throw context.fault(name.empty() ? trimmed(text) : name, fault);
    }
    context.set_rule(name);
}

} // namespace

const FileFormat rule_table_format{
    .name = "a rule file",
    .listed_as = "",
    .recognise = {.signature = [](auto text) { return has_prefix(trimmed(text), "@rule"); }},
    .read = read_rule_alone,
};

} // namespace life
