#pragma once

#include "life/rule/rule.hpp"

#include <array>
#include <mutex>
#include <vector>

namespace life {

enum class Markings { history, super };

// The states that code outside the rule must know. An envelope cell is dead, but was once live.
constexpr std::array<unsigned, 3> envelope_states{2, 10, 12};
constexpr unsigned boundary_state = 6;

/// History or Super. The odd states are the live cells of a two-state base rule, and states past 1
/// also carry a mark. Only boundary cells affect which cells live.
class MarkedRule final : public CellRule {
public:
    /// `base` must have a block table.
    MarkedRule(std::shared_ptr<const CellRule> base, Markings markings);

    Markings markings() const { return markings_; }

    std::string name() const override;
    int states() const override { return static_cast<int>(descriptions_.size()); }
    bool is_neighbour(Point offset) const override { return base_->is_neighbour(offset); }
    std::optional<SurvivalRange> survival_range(bool odd_generation) const override
    {
        return base_->survival_range(odd_generation);
    }
    std::string_view mutation_obstacle() const override;
    std::shared_ptr<const RuleTree> tree() const override;
    std::span<const StateDescription> state_descriptions() const override { return descriptions_; }
    std::shared_ptr<const CellRule> unmarked() const override { return base_; }
    bool equals(const CellRule& other) const override;

private:
    std::shared_ptr<const CellRule> base_;
    Markings markings_;
    std::vector<StateDescription> descriptions_;
    /// Built when it is first asked for, since work on the live cells alone never needs it.
    mutable std::once_flag tree_built_;
    mutable std::shared_ptr<const RuleTree> tree_;
};

/// The transitions of Super over a rule with a block table. With 7 states they are History's.
RuleTree marked_tree(const CellRule& base, int states);

bool is_marked(const Rule& rule);
// These keep the grid.
/// Replaces any markings that the rule has. Throws Error unless plain_rule(rule) is Life-like,
/// with two states and no B0.
Rule marked_rule(const Rule& rule, Markings markings);
/// The base rule of a History or Super rule. Any other rule is returned as it is.
Rule plain_rule(const Rule& rule);

} // namespace life
