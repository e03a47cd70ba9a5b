#include "life/rule/table/tree_nodes.hpp"

#include <unordered_map>

namespace life {

std::uint32_t TreeNodes::add(std::size_t input, std::span<const std::uint32_t> node)
{
    const auto [number, is_new] = distinct_[input].add(node);
    if (is_new) {
        places_[input].push_back(static_cast<std::uint32_t>(entries_.size()));
        entries_.insert(entries_.end(), node.begin(), node.end());
    }
    return places_[input][number];
}

RuleTree TreeNodes::finish(std::uint32_t root)
{
    return {states_, std::move(inputs_), std::move(entries_), root};
}

RuleTree tree_of(const SummarisedRule& rule)
{
    TreeNodes nodes(rule.states, rule.inputs);
    // For each input, the entry for each summary of those before it.
    std::vector<std::unordered_map<std::uint64_t, std::uint32_t>> built(rule.inputs.size());
    const auto entry_for = [&](auto& self, std::size_t input,
                               std::uint64_t summary) -> std::uint32_t {
        if (input == rule.inputs.size()) {
            return rule.result(summary);
        }
        if (const auto known = built[input].find(summary); known != built[input].end()) {
            return known->second;
        }
        std::vector<std::uint32_t> node(rule.states);
        for (unsigned state = 0; state < node.size(); ++state) {
            node[state] = self(self, input + 1, rule.add(summary, rule.inputs[input], state));
        }
        return built[input][summary] = nodes.add(input, node);
    };
    return nodes.finish(entry_for(entry_for, 0, 0));
}

} // namespace life
