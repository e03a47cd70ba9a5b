#pragma once

#include "life/core/geometry.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace life {

/// A function from a 3 by 3 block of states to the next state of its centre, as a decision tree
/// whose equal branches are shared. It is all that an engine knows of a rule with many states.
class RuleTree {
public:
    /// Each node is `states` entries in a row, one for each state of the cell that it asks about.
    /// An entry is where the next node starts, or after the last input, the result.
    RuleTree(int states, std::vector<Point> inputs, std::vector<std::uint32_t> entries,
             std::uint32_t root)
        : states_(states), inputs_(std::move(inputs)), entries_(std::move(entries)), root_(root)
    {
    }

    int states() const { return states_; }
    /// The offsets of the cells that matter, in the order in which the tree asks for them.
    std::span<const Point> inputs() const { return inputs_; }
    std::span<const std::uint32_t> entries() const { return entries_; }
    std::uint32_t root() const { return root_; }

    /// `state_at(offset)` must be less than states().
    template <class StateAt>
    unsigned next_state(const StateAt& state_at) const
    {
        std::uint32_t place = root_;
        for (const Point offset : inputs_) {
            place = entries_[place + state_at(offset)];
        }
        return place;
    }

    friend bool operator==(const RuleTree&, const RuleTree&) = default;

private:
    int states_;
    std::vector<Point> inputs_;
    std::vector<std::uint32_t> entries_;
    std::uint32_t root_;
};

/// A way to define a rule for tree_of(). A summary starts at 0, `add` folds in each input in turn,
/// and `result` turns it into the next state. Building visits every summary that can arise, so
/// `add` should drop what no longer matters.
struct SummarisedRule {
    int states = 2;
    std::vector<Point> inputs;
    std::function<std::uint64_t(std::uint64_t summary, Point offset, unsigned state)> add;
    std::function<unsigned(std::uint64_t summary)> result;
};

RuleTree tree_of(const SummarisedRule& rule);

} // namespace life
