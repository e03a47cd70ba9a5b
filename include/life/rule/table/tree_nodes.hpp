#pragma once

#include "life/rule/table/rule_tree.hpp"
#include "life/rule/table/sequence_table.hpp"

namespace life {

/// The nodes of a RuleTree that is being built from its results up. Equal nodes are kept once.
class TreeNodes {
public:
    TreeNodes(int states, std::vector<Point> inputs)
        : states_(states), inputs_(std::move(inputs)), distinct_(inputs_.size()),
          places_(inputs_.size())
    {
    }

    /// Adds a node that asks about `inputs[input]`, and returns the entry that leads to it.
    std::uint32_t add(std::size_t input, std::span<const std::uint32_t> node);
    std::size_t bytes() const { return 2 * entries_.size() * sizeof(std::uint32_t); }
    RuleTree finish(std::uint32_t root);

private:
    int states_;
    std::vector<Point> inputs_;
    std::vector<SequenceTable> distinct_;
    std::vector<std::vector<std::uint32_t>> places_;
    std::vector<std::uint32_t> entries_;
};

} // namespace life
