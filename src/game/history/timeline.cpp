#include "life/game/history/timeline.hpp"

#include "life/rule/table/rule_tree.hpp"

#include <algorithm>
#include <numeric>

namespace life {
namespace {

std::size_t entries_between(std::size_t one, std::size_t other)
{
    return std::max(one, other) - std::min(one, other);
}

/// An estimate. A range rule has a weight for each neighbour, and tables of their sums.
std::size_t rule_bytes(const CellRule& rule)
{
    const auto tree = rule.decays() ? nullptr : rule.tree();
    const std::size_t side = 2 * rule.range() + 1;
    return rule.name().size() + rule.definition().size() + 2 * side * side +
           (tree ? tree->entries().size_bytes() : 0);
}

} // namespace

std::size_t Timeline::bytes() const
{
    std::size_t total = 0;
    for (const TimelineEntry& entry : entries) {
        total += entry.cost.bytes;
    }
    return total;
}

bool Timeline::has_only_copy() const
{
    return std::ranges::any_of(entries, &TimelineEntry::is_only_copy);
}

std::vector<std::size_t> Timeline::nearest_first() const
{
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return entries_between(i, present); });
    return order;
}

std::vector<std::size_t> Timeline::drawings_by_worth() const
{
    std::vector<std::size_t> order = nearest_first();
    std::erase_if(order, [&](std::size_t i) { return !entries[i].is_drawing(); });
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        return entries[i].cost.bytes * entries_between(i, present);
    });
    return order;
}

Timeline Timeline::only(const std::vector<bool>& kept) const
{
    Timeline rest;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (!kept[i]) {
            continue;
        }
        rest.present = i == present ? rest.entries.size() : rest.present;
        KeepingCost& cost = rest.entries.emplace_back(entries[i]).cost;
        // If this entry shared cells with dropped entries after it, their cost now falls on it.
        std::size_t next = i + 1;
        for (; next < entries.size() && !kept[next]; ++next) {
            if (cost.shares_cells) {
                cost.bytes = std::max(cost.bytes, entries[next].cost.bytes);
                cost.shares_cells = entries[next].cost.shares_cells;
            }
        }
        if (next > i + 1 && next < entries.size()) {
            cost.bytes =
                std::max(cost.bytes, bytes_beside_cells(*entries[i].moment, *entries[next].moment));
        }
    }
    return rest;
}

std::size_t bytes_beside_cells(const Moment& moment, const Moment& later)
{
    const CellRule& rule = moment.world.rule.cells();
    return moment.era->notes.bytes_apart_from(later.era->notes) +
           (&rule == &later.world.rule.cells() ? 0 : rule_bytes(rule));
}

} // namespace life
