#include "life/engine/kernel/tree_plan.hpp"

#include "life/core/work_scope.hpp"

#include <map>
#include <numeric>
#include <unordered_map>
#include <utility>

namespace life {

namespace {

/// The nodes that ask about one input, numbered from 0.
struct TreeLevel {
    Point offset;
    std::size_t nodes = 0;
    std::vector<std::uint8_t> class_of_state;
    /// For each class and node, the node of the next level, or after the last, the state.
    std::vector<std::vector<std::uint32_t>> next;

    std::size_t classes() const { return next.size(); }
};

/// Replaces each entry by its number among the distinct ones, and gives those.
std::vector<std::uint32_t> renumber(std::vector<std::vector<std::uint32_t>>& columns)
{
    std::vector<std::uint32_t> distinct;
    std::unordered_map<std::uint32_t, std::uint32_t> numbers;
    for (std::vector<std::uint32_t>& column : columns) {
        for (std::uint32_t& entry : column) {
            const auto [known, is_new] =
                numbers.try_emplace(entry, static_cast<std::uint32_t>(distinct.size()));
            if (is_new) {
                distinct.push_back(entry);
            }
            entry = known->second;
        }
    }
    return distinct;
}

std::vector<TreeLevel> levels_of(const RuleTree& tree)
{
    std::vector<TreeLevel> levels;
    std::vector<std::uint32_t> nodes{tree.root()};
    for (const Point offset : tree.inputs()) {
        if (!levels.empty()) {
            nodes = renumber(levels.back().next);
        }
        TreeLevel& level = levels.emplace_back(TreeLevel{offset, nodes.size()});
        std::map<std::vector<std::uint32_t>, std::uint8_t> classes;
        for (int state = 0; state < tree.states(); ++state) {
            WorkScope::check();
            std::vector<std::uint32_t> column(nodes.size());
            std::ranges::transform(nodes, column.begin(), [&](std::uint32_t node) {
                return tree.entries()[node + state];
            });
            const auto [known, is_new] =
                classes.try_emplace(column, static_cast<std::uint8_t>(level.classes()));
            if (is_new) {
                level.next.push_back(std::move(column));
            }
            level.class_of_state.push_back(known->second);
        }
    }
    return levels;
}

/// Makes the tree ask for two neighbouring inputs in the other order.
void swap_levels(TreeLevel& first, TreeLevel& second)
{
    TreeLevel upper{second.offset, first.nodes, second.class_of_state};
    TreeLevel lower{first.offset, 0, first.class_of_state};
    lower.next.resize(first.classes());
    std::map<std::vector<std::uint32_t>, std::uint32_t> lower_nodes;
    for (const std::vector<std::uint32_t>& below : second.next) {
        std::vector<std::uint32_t>& column = upper.next.emplace_back();
        for (std::size_t node = 0; node < first.nodes; ++node) {
            std::vector<std::uint32_t> entries(first.classes());
            std::ranges::transform(first.next, entries.begin(),
                                   [&](const auto& between) { return below[between[node]]; });
            const auto [known, is_new] =
                lower_nodes.try_emplace(entries, static_cast<std::uint32_t>(lower_nodes.size()));
            for (std::size_t i = 0; is_new && i < entries.size(); ++i) {
                lower.next[i].push_back(entries[i]);
            }
            column.push_back(known->second);
        }
    }
    lower.nodes = lower_nodes.size();
    first = std::move(upper);
    second = std::move(lower);
}

std::size_t entries_in(std::span<const TreeLevel> levels)
{
    std::size_t entries = 0;
    for (const TreeLevel& level : levels) {
        entries += level.nodes * level.classes();
    }
    return entries;
}

/// Moves the centre to the level that makes the tree smallest. That is the last for the many rules
/// that count the neighbours in the same way whatever the centre is.
std::vector<TreeLevel> with_best_place_for_centre(const std::vector<TreeLevel>& levels)
{
    constexpr std::size_t most_work = 1 << 14;
    std::vector<TreeLevel> best = levels;
    std::vector<TreeLevel> moved = levels;
    for (std::size_t i = 0; i + 1 < moved.size(); ++i) {
        if (moved[i].offset == Point{} &&
            moved[i].nodes * moved[i].classes() * moved[i + 1].classes() <= most_work) {
            swap_levels(moved[i], moved[i + 1]);
            if (entries_in(moved) < entries_in(best)) {
                best = moved;
            }
        }
    }
    return best;
}

TreePlan::Input input_for(const TreeLevel& level, std::size_t factor)
{
    TreePlan::Input input{level.offset};
    const std::vector<std::uint8_t>& classes = level.class_of_state;
    for (unsigned state = 1; state < classes.size(); ++state) {
        input.classes.entries[state] = static_cast<std::uint8_t>(classes[state] * factor);
        if (classes[state] != classes[state - 1]) {
            input.classes.size = state + 1;
        }
    }
    return input;
}

/// Packs the levels' classes into digits of a byte each. The last level is the least significant.
std::vector<TreePlan::Digit> digits_for(std::span<const TreeLevel> levels)
{
    std::vector<TreePlan::Digit> digits(1);
    std::uint32_t factor = 1;
    for (; !levels.empty(); levels = levels.first(levels.size() - 1)) {
        const TreeLevel& level = levels.back();
        if (factor * level.classes() > 256) {
            digits.push_back({.weight = digits.back().weight * std::exchange(factor, 1)});
        }
        if (level.classes() > 1) {
            digits.back().inputs.push_back(input_for(level, factor));
            factor *= static_cast<std::uint32_t>(level.classes());
        }
    }
    return digits;
}

/// Merges the levels into one table, whose entries are node numbers of the level after them.
TreePlan::Lookup lookup_for(std::span<const TreeLevel> levels)
{
    TreePlan::Lookup lookup{.table = std::vector<std::uint32_t>(levels[0].nodes)};
    std::iota(lookup.table.begin(), lookup.table.end(), 0);
    for (const TreeLevel& level : levels) {
        std::vector<std::uint32_t> longer;
        longer.reserve(lookup.table.size() * level.classes());
        for (const std::uint32_t node : lookup.table) {
            for (const std::vector<std::uint32_t>& column : level.next) {
                longer.push_back(column[node]);
            }
        }
        lookup.table = std::move(longer);
    }
    std::ranges::move(digits_for(levels), lookup.digits.begin());
    return lookup;
}

/// Each lookup takes one level, and as many more as keep its table within `most_entries`.
TreePlan plan_within(std::span<const TreeLevel> levels, std::size_t most_entries)
{
    TreePlan plan;
    while (!levels.empty()) {
        std::size_t count = 1;
        std::size_t span = levels[0].classes();
        for (; count < levels.size() &&
               levels[0].nodes * span * levels[count].classes() <= most_entries &&
               digits_for(levels.first(count + 1)).size() <= TreePlan::most_digits;
             ++count) {
            span *= levels[count].classes();
        }
        if (!plan.lookups.empty()) {
            for (std::uint32_t& node : plan.lookups.back().table) {
                node *= static_cast<std::uint32_t>(span);
            }
        }
        plan.lookups.push_back(lookup_for(levels.first(count)));
        levels = levels.subspan(count);
    }
    const std::vector<std::uint32_t>& last = plan.lookups.back().table;
    plan.final_states.assign(last.begin(), last.end());
    return plan;
}

/// Whether shuffles can do the lookups, and would be faster than loading an entry for each cell.
bool suits_shuffles(std::span<const TreeLevel> levels)
{
    constexpr std::size_t most_entries_in_all = 48 * ByteTable::piece;
    const auto fits_a_byte = [](const TreeLevel& level) {
        return level.nodes * level.classes() <= 256;
    };
    return std::ranges::all_of(levels, fits_a_byte) && entries_in(levels) <= most_entries_in_all;
}

} // namespace

TreePlan plan_for(const RuleTree& tree)
{
    const std::vector<TreeLevel> levels = with_best_place_for_centre(levels_of(tree));
    if (!suits_shuffles(levels)) {
        // This limit bounds the time to fill the tables. Few of their entries are ever read.
        return plan_within(levels, std::size_t{1} << 17);
    }
    TreePlan plan = plan_within(levels, ByteTable::piece);
    plan.narrow = true;
    for (TreePlan::Lookup& lookup : plan.lookups) {
        std::ranges::transform(
            lookup.table, lookup.narrow_table.entries.begin(),
            [](std::uint32_t entry) { return static_cast<std::uint8_t>(entry); });
        lookup.narrow_table.size = static_cast<unsigned>(lookup.table.size());
    }
    return plan;
}

} // namespace life
