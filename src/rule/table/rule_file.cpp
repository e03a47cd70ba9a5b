#include "life/rule/table/rule_file.hpp"

#include "life/core/text.hpp"
#include "life/rule/table/rule_section.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace life {
namespace {

/// The family of rules that a rule file defines, by a table or by a tree.
class TableRule final : public CellRule {
public:
    TableRule(std::string_view name, RuleTree tree, std::string_view file, RuleOrigin origin)
        : name_(name), tree_(std::make_shared<const RuleTree>(std::move(tree))),
          descriptions_(read_state_descriptions(file, tree_->states())),
          definition_(origin == RuleOrigin::built_in ? "" : file), origin_(origin)
    {
        for (unsigned block = 0; states() == 2 && block < blocks_.size(); ++block) {
            const auto state_at = [&](Point offset) { return (block & table_bit(offset)) != 0; };
            blocks_[block] = tree_->next_state(state_at) != 0;
        }
    }

    RuleOrigin origin() const { return origin_; }

    std::string name() const override { return name_; }
    int states() const override { return tree_->states(); }
    bool is_neighbour(Point offset) const override
    {
        return offset != Point{} && std::ranges::count(tree_->inputs(), offset) != 0;
    }
    std::optional<SurvivalRange> survival_range(bool) const override { return std::nullopt; }
    const BlockTable* block_table() const override { return states() == 2 ? &blocks_ : nullptr; }
    std::string_view mutation_obstacle() const override
    {
        return "a rule table, which does not go by counts of live neighbours";
    }
    std::shared_ptr<const RuleTree> tree() const override { return tree_; }
    std::span<const StateDescription> state_descriptions() const override { return descriptions_; }
    std::string_view definition() const override { return definition_; }
    bool equals(const CellRule& other) const override
    {
        const auto* rule = dynamic_cast<const TableRule*>(&other);
        return rule != nullptr && name_ == rule->name_ && *tree_ == *rule->tree_ &&
               descriptions_ == rule->descriptions_;
    }

private:
    std::string name_;
    std::shared_ptr<const RuleTree> tree_;
    BlockTable blocks_;
    std::vector<StateDescription> descriptions_;
    std::string definition_;
    RuleOrigin origin_;
};

constexpr EmbeddedFile built_in_rule_files[]{
#include "data/rule_files.inc"
};

/// Finds the next line after `from` that starts with '@' and a capital, or else the text's end.
std::size_t next_section_start(std::string_view text, std::size_t from)
{
    for (std::size_t at = from; (at = text.find('@', at + 1)) < text.size() - 1;) {
        const std::size_t before = text.find_last_not_of(" \t", at - 1);
        if (before != text.npos && text[before] == '\n' && text[at + 1] >= 'A' &&
            text[at + 1] <= 'Z') {
            return at;
        }
    }
    return text.size();
}

/// The text of each section that has one of these headings. A heading with more words after it on
/// its line is taken for prose.
std::vector<std::string_view> find_sections(std::string_view text,
                                            std::initializer_list<std::string_view> headings)
{
    std::vector<std::string_view> sections;
    for (std::size_t start = text.find('@'), end = 0; start < text.size(); start = end) {
        end = next_section_start(text, start);
        const std::string_view section = text.substr(start, end - start);
        const std::string_view heading = trimmed(section.substr(0, section.find_first_of("\n#")));
        if (std::ranges::count(headings, heading) != 0) {
            sections.push_back(section);
        }
    }
    return sections;
}

const EmbeddedFile* find_built_in_rule_file(std::string_view name)
{
    const auto* file =
        std::ranges::find(built_in_rule_files, folded_name(name),
                          [](const EmbeddedFile& known) { return folded_name(known.name); });
    return file != std::end(built_in_rule_files) ? file : nullptr;
}

/// The colour that lies `step` of `steps` along the way between two, each given as three numbers.
std::uint32_t colour_between(const unsigned* from, const unsigned* to, unsigned step,
                             unsigned steps)
{
    std::uint32_t colour = 0;
    for (int part = 0; part < 3; ++part) {
        const auto level = [&](const unsigned* end) { return std::min(end[part], 255U); };
        colour = colour << 8 | (level(from) * (steps - step) + level(to) * step) / steps;
    }
    return colour;
}

/// Lines that make no sense are passed over, as in Golly: the rule runs the same without them.
void read_colours(RuleSection section, std::span<StateDescription> states)
{
    while (std::optional<std::string_view> line = section.next_line()) {
        std::vector<unsigned> numbers;
        for (std::optional<unsigned> number;
             numbers.size() < 6 && (number = rule_number(take_rule_word(*line, ",")));) {
            numbers.push_back(*number);
        }
        if (numbers.size() == 6) {
            const auto steps = static_cast<unsigned>(std::max<std::size_t>(states.size() - 2, 1));
            for (unsigned state = 1; state < states.size(); ++state) {
                states[state].colour = colour_between(&numbers[0], &numbers[3], state - 1, steps);
            }
        } else if (numbers.size() >= 4 && numbers[0] < states.size()) {
            states[numbers[0]].colour = colour_between(&numbers[1], &numbers[1], 0, 1);
        }
    }
}

void read_state_names(RuleSection section, std::span<StateDescription> states)
{
    constexpr std::size_t longest = 60;
    while (std::optional<std::string_view> line = section.next_line()) {
        if (const auto state = rule_number(take_rule_word(*line));
            state && *state < states.size()) {
            states[*state].name = printable(leading_text(trimmed(*line), longest));
        }
    }
}

} // namespace

bool is_rule_file_name(std::string_view name)
{
    constexpr std::size_t longest = 200;
    return !name.empty() && name.size() <= longest && name[0] != '.' &&
           is_alphanumeric_or("-_+.", name);
}

std::string_view rule_file_name(std::string_view text)
{
    text = trimmed(text);
    std::string_view line = text.substr(0, text.find('\n'));
    return take_rule_word(line) == "@RULE" ? take_rule_word(line) : std::string_view();
}

std::string_view rule_heading_fault(std::string_view name)
{
    if (name.empty()) {
        return "a rule file starts with '@RULE' and the rule's name";
    }
    return is_rule_file_name(name) ? ""
                                   : "a rule's name is never a path: it holds only letters, "
                                     "digits, '-', '_', '+' and '.'";
}

bool has_transitions(std::string_view text)
{
    return !find_sections(text, {"@TABLE", "@TREE"}).empty();
}

Rule read_rule_file(std::string_view text, RuleOrigin origin)
{
    if (text.size() > max_rule_file_size) {
        throw Error(fmt::format("a rule file may be {} at most", size_text(max_rule_file_size)));
    }
    const RuleSection whole(text, text);
    const std::string_view name = rule_file_name(text);
    if (const std::string_view fault = rule_heading_fault(name); !fault.empty()) {
        throw whole.fault(name.empty() ? text : name, fault);
    }
    const std::vector<std::string_view> sections = find_sections(text, {"@TABLE", "@TREE"});
    if (sections.empty()) {
        throw whole.fault(name, fmt::format("the rule {} has no @TABLE or @TREE", name));
    }
    const RuleSection section(text, sections.front());
    RuleTree tree =
        section.heading() == "@TABLE" ? read_table_section(section) : read_tree_section(section);
    if (const unsigned born = tree.next_state([](Point) { return 0U; }); born != 0) {
        throw whole.fault(section.heading(),
                          fmt::format("empty space would turn to state {}; a rule file must leave "
                                      "it in state 0",
                                      born));
    }
    return Rule(std::make_shared<const TableRule>(name, std::move(tree), text, origin));
}

std::string printable_rule_text(std::string_view text)
{
    std::string lines;
    for (const std::string_view line : split(text, '\n')) {
        // \f and \v separate words, so they must become spaces and not visible marks.
        std::string spaced(line);
        std::ranges::replace_if(
            spaced, [](char c) { return c == '\f' || c == '\v'; }, ' ');
        lines += printable(spaced) + '\n';
    }
    return lines;
}

std::string_view accompanying_rule_file(const Rule& rule)
{
    const auto* table = rule.as<TableRule>();
    return table != nullptr && table->origin() == RuleOrigin::with_pattern ? table->definition()
                                                                           : "";
}

std::vector<std::string> built_in_rule_file_names()
{
    return strings_of(built_in_rule_files, &EmbeddedFile::name);
}

std::optional<Rule> built_in_rule_file(std::string_view name)
{
    const EmbeddedFile* file = find_built_in_rule_file(name);
    return file != nullptr ? std::optional(read_rule_file(file->text, RuleOrigin::built_in))
                           : std::nullopt;
}

std::string recoloured_rule_text(const Rule& rule, std::string_view colours_file)
{
    const auto* table = rule.as<TableRule>();
    const auto sections = find_sections(colours_file, {"@COLORS", "@NAMES"});
    if (table == nullptr || sections.empty()) {
        return "";
    }
    std::string text(table->origin() == RuleOrigin::built_in
                         ? find_built_in_rule_file(table->name())->text
                         : table->definition());
    for (const std::string_view section : sections) {
        text.append("\n").append(section);
    }
    return text;
}

std::vector<StateDescription> read_state_descriptions(std::string_view text, int states)
{
    std::vector<StateDescription> descriptions;
    for (const std::string_view section : find_sections(text, {"@COLORS", "@NAMES"})) {
        descriptions.resize(states);
        (section.starts_with("@COLORS") ? read_colours : read_state_names)({text, section},
                                                                           descriptions);
    }
    return descriptions;
}

} // namespace life
