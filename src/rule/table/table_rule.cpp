#include "life/rule/table/table_rule.hpp"

#include <algorithm>

namespace life {

TableRule::TableRule(std::string name, RuleTree tree, std::vector<StateDescription> descriptions,
                     std::string definition, RuleOrigin origin)
    : name_(std::move(name)), tree_(std::make_shared<const RuleTree>(std::move(tree))),
      descriptions_(std::move(descriptions)), definition_(std::move(definition)), origin_(origin)
{
    if (tree_->states() == 2) {
        BlockTable& blocks = blocks_.emplace();
        for (unsigned block = 0; block < blocks.size(); ++block) {
            const auto state_at = [&](Point offset) { return (block & table_bit(offset)) != 0; };
            blocks[block] = tree_->next_state(state_at) != 0;
        }
    }
}

bool TableRule::is_neighbour(Point offset) const
{
    return offset != Point{} && std::ranges::count(tree_->inputs(), offset) != 0;
}

std::string_view TableRule::mutation_obstacle() const
{
    return "a rule table, which does not go by counts of live neighbours";
}

bool TableRule::equals(const CellRule& other) const
{
    const auto* rule = dynamic_cast<const TableRule*>(&other);
    return rule != nullptr && name_ == rule->name_ && *tree_ == *rule->tree_ &&
           descriptions_ == rule->descriptions_;
}

} // namespace life
