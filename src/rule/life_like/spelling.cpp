#include "life/rule/life_like/notation.hpp"

#include <bit>

namespace life {
namespace {

/// A count with the letters of its shapes that are in the table, such as "3", "2ak" or "4-z";
/// or nothing if the table holds a shape in only some orientations.
std::optional<std::string> spell_shapes(const BlockTable& table, int count)
{
    std::string present;
    std::string absent;
    for (const char letter : hensel_letters(count)) {
        const BlockTable blocks = hensel_blocks(count, letter);
        const BlockTable held = table & blocks;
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

/// Spells the table's births. For its survivals, pass the table shifted right by centre_bit.
std::optional<std::string> spell_isotropic_list(const BlockTable& table)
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

} // namespace

std::string LifeLikeRule::name() const
{
    std::optional<std::string> birth;
    std::optional<std::string> survival;
    if (const std::optional<NeighbourCounts> counts = counts_from(table_, neighbourhood_)) {
        birth = spell_counts(counts->birth);
        survival = spell_counts(counts->survival);
    } else if (neighbourhood_ == Neighbourhood::moore) {
        birth = spell_isotropic_list(table_);
        survival = spell_isotropic_list(table_ >> centre_bit);
    }
    const bool generations = states_ > 2;
    const std::string states = generations ? "/" + std::to_string(states_) : "";
    if (!birth || !survival) {
        const bool plain = !generations && neighbourhood_ == Neighbourhood::moore;
        if (const auto number = plain ? wolfram_number(table_) : std::nullopt) {
            return "W" + std::to_string(*number);
        }
        return "MAP" + encode_map(table_, neighbourhood_, generations) + states;
    }
    std::string text = generations ? *survival + "/" + *birth : "B" + *birth + "/S" + *survival;
    text += states;
    if (neighbourhood_ != Neighbourhood::moore) {
        text += neighbourhood_ == Neighbourhood::hexagonal ? 'H' : 'V';
    }
    return text;
}

} // namespace life
