#pragma once

#include "life/rule/table/rule_file.hpp"
#include "life/rule/table/rule_tree.hpp"

#include <vector>

namespace life {

/// The family of rules that a rule file defines, by a table or by a tree.
class TableRule final : public CellRule {
public:
    TableRule(std::string name, RuleTree tree, std::vector<StateDescription> descriptions,
              std::string definition, RuleOrigin origin);

    RuleOrigin origin() const { return origin_; }

    std::string name() const override { return name_; }
    int states() const override { return tree_->states(); }
    bool is_neighbour(Point offset) const override;
    std::optional<SurvivalRange> survival_range(bool) const override { return std::nullopt; }
    const BlockTable* block_table() const override { return blocks_ ? &*blocks_ : nullptr; }
    std::string_view mutation_obstacle() const override;
    std::shared_ptr<const RuleTree> tree() const override { return tree_; }
    std::span<const StateDescription> state_descriptions() const override { return descriptions_; }
    std::string_view definition() const override { return definition_; }
    bool equals(const CellRule& other) const override;

private:
    std::string name_;
    std::shared_ptr<const RuleTree> tree_;
    std::optional<BlockTable> blocks_;
    std::vector<StateDescription> descriptions_;
    std::string definition_;
    RuleOrigin origin_;
};

} // namespace life
