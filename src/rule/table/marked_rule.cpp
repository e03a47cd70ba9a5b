#include "life/rule/table/marked_rule.hpp"

#include "life/core/error.hpp"
#include "life/rule/life_like/life_like_rule.hpp"
#include "life/rule/table/rule_file.hpp"
#include "life/rule/table/rule_tree.hpp"

namespace life {
namespace {

constexpr std::string_view history_states_file =
#include "data/history_states.txt.inc"
    ;
constexpr std::string_view super_states_file =
#include "data/super_states.txt.inc"
    ;

} // namespace

MarkedRule::MarkedRule(std::shared_ptr<const CellRule> base, Markings markings)
    : base_(std::move(base)), markings_(markings),
      descriptions_(markings == Markings::history ? read_state_descriptions(history_states_file, 7)
                                                  : read_state_descriptions(super_states_file, 26))
{
}

std::string MarkedRule::name() const
{
    return (Rule(base_).is_conway() ? "Life" : base_->name()) +
           (markings_ == Markings::history ? "History" : "Super");
}

std::string_view MarkedRule::mutation_obstacle() const
{
    return "a History or Super rule, whose cells are already marked";
}

std::shared_ptr<const RuleTree> MarkedRule::tree() const
{
    std::call_once(tree_built_, [this] {
        tree_ = std::make_shared<const RuleTree>(marked_tree(*base_, states()));
    });
    return tree_;
}

bool MarkedRule::equals(const CellRule& other) const
{
    const auto* rule = dynamic_cast<const MarkedRule*>(&other);
    return rule != nullptr && markings_ == rule->markings_ && base_->equals(*rule->base_);
}

bool is_marked(const Rule& rule) { return rule.as<MarkedRule>() != nullptr; }

Rule marked_rule(const Rule& rule, Markings markings)
{
    const Rule plain = plain_rule(rule);
    if (plain.as<LifeLikeRule>() == nullptr || plain.block_table() == nullptr) {
        throw Error("History and Super need a two-state rule of range 1, without B0");
    }
    const auto base = std::make_shared<const LifeLikeRule>(*plain.as<LifeLikeRule>());
    return Rule(std::make_shared<const MarkedRule>(base, markings)).on(rule.grid);
}

Rule plain_rule(const Rule& rule)
{
    return is_marked(rule) ? Rule(rule.cells().unmarked()).on(rule.grid) : rule;
}

} // namespace life
