#include "life/core/rule.hpp"

#include "life/core/rule_notation.hpp"

#include <bit>

namespace life {
namespace {

/// A count with the letters of its shapes that are in the table, such as "3", "2ak" or "4-z";
/// or nothing if the table holds a shape in only some orientations.
std::optional<std::string> spell_shapes(const RuleTable& table, int count)
{
    std::string present;
    std::string absent;
    for (const char letter : hensel_letters(count)) {
        const RuleTable blocks = hensel_blocks(count, letter);
        const RuleTable held = table & blocks;
        if (held.any() && held != blocks) {
            return std::nullopt;
        }
        (held.any() ? present : absent) += letter;
    }
    if (present.empty()) {
        return "";
    }
    if (absent.empty()) {
        return std::to_string(count);
    }
    return std::to_string(count) + (present.size() > absent.size() + 1 ? "-" + absent : present);
}

/// The birth list of a table; shifted right by centre_bit, a table gives its survival list.
std::optional<std::string> spell_isotropic_list(const RuleTable& table)
{
    std::string list = table[0] ? "0" : "";
    for (int count = 1; count < 8; ++count) {
        const std::optional<std::string> shapes = spell_shapes(table, count);
        if (!shapes) {
            return std::nullopt;
        }
        list += *shapes;
    }
    return table[neighbour_bits(Neighbourhood::moore)] ? list + "8" : list;
}

std::string spell_counts(unsigned counts)
{
    std::string list;
    for (; counts != 0; counts &= counts - 1) {
        list += std::to_string(std::countr_zero(counts));
    }
    return list;
}

std::string spell_without_grid(const Rule& rule)
{
    std::optional<std::string> birth;
    std::optional<std::string> survival;
    if (const std::optional<Counts> counts = rule.counts()) {
        birth = spell_counts(counts->birth);
        survival = spell_counts(counts->survival);
    } else if (rule.neighbourhood == Neighbourhood::moore) {
        birth = spell_isotropic_list(rule.table);
        survival = spell_isotropic_list(rule.table >> centre_bit);
    }
    const bool generations = rule.states > 2;
    const std::string states = generations ? "/" + std::to_string(rule.states) : "";
    if (!birth || !survival) {
        return "MAP" + encode_map(rule.table, rule.neighbourhood, generations) + states;
    }
    std::string text = generations ? *survival + "/" + *birth : "B" + *birth + "/S" + *survival;
    text += states;
    if (rule.neighbourhood != Neighbourhood::moore) {
        text += rule.neighbourhood == Neighbourhood::hexagonal ? 'H' : 'V';
    }
    return text;
}

} // namespace

RuleTable table_from(Counts counts, Neighbourhood neighbourhood)
{
    RuleTable table;
    for (unsigned block = 0; block < table.size(); ++block) {
        const unsigned list = (block & centre_bit) != 0 ? counts.survival : counts.birth;
        table[block] = ((list >> std::popcount(block & neighbour_bits(neighbourhood))) & 1) != 0;
    }
    return table;
}

std::optional<Counts> counts_from(const RuleTable& table, Neighbourhood neighbourhood)
{
    Counts counts;
    for (unsigned block = 0; block < table.size(); ++block) {
        if (table[block]) {
            std::uint16_t& list = (block & centre_bit) != 0 ? counts.survival : counts.birth;
            const int neighbours = std::popcount(block & neighbour_bits(neighbourhood));
            list |= static_cast<std::uint16_t>(1U << neighbours);
        }
    }
    if (table_from(counts, neighbourhood) != table) {
        return std::nullopt;
    }
    return counts;
}

RuleTable Rule::stored_table(bool odd_generation) const
{
    if (!has_b0()) {
        return table;
    }
    const bool live_background_now = !alternates() || odd_generation;
    const bool live_background_next = !alternates() || !odd_generation;
    RuleTable stored;
    for (unsigned block = 0; block < table.size(); ++block) {
        stored[block] = table[live_background_now ? 511 - block : block] != live_background_next;
    }
    return stored;
}

std::string Rule::to_string() const { return spell_without_grid(*this) + grid.suffix(); }

} // namespace life
