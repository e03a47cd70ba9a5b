#include "life/game/fate.hpp"

#include <bit>

namespace life {
namespace {

/// Bit n is set if a live cell with n neighbours survives in some arrangement of them.
unsigned surviving_counts(const RuleTable& table, Neighbourhood neighbourhood)
{
    unsigned counts = 0;
    for (unsigned index = 0; index < table.size(); ++index) {
        if ((index & centre_bit) != 0 && table[index]) {
            counts |= 1U << std::popcount(index & neighbour_bits(neighbourhood));
        }
    }
    return counts;
}

Fate::Cause cause_of_death(std::size_t neighbours, unsigned surviving)
{
    if (surviving != 0 && surviving >> neighbours == 0) {
        return Fate::Cause::overpopulation;
    }
    if (surviving != 0 && (surviving & ((2U << neighbours) - 1)) == 0) {
        return Fate::Cause::underpopulation;
    }
    return Fate::Cause::no_survival;
}

void judge_live_cell(Fate& fate, const World& world, const RuleTable& table, unsigned index)
{
    const Mutation& mutation = world.mutation;
    const std::size_t count = fate.live_neighbours.size();
    fate.mutant = mutation.on() && fate.age > mutation.threshold;
    fate.by_mutant_counts = fate.mutant && mutation.survival;
    const unsigned surviving = fate.by_mutant_counts
                                   ? *mutation.survival
                                   : surviving_counts(table, world.rule.neighbourhood);
    const bool survives = fate.by_mutant_counts ? (surviving >> count & 1) != 0 : table[index];
    fate.cause = survives ? Fate::Cause::survival : cause_of_death(count, surviving);
    fate.becomes_mutant = survives && mutation.on() && fate.age == mutation.threshold;
    fate.leaves_spore = !survives && fate.mutant && mutation.spores;
}

} // namespace

Fate fate_of(const World& world, Point cell)
{
    Fate fate{.state = world.state_at(cell),
              .age = world.age_at(cell),
              .spore = world.spores.contains(cell)};
    unsigned index = fate.state == 1 ? centre_bit : 0;
    bool beside_spore = false;
    for (const Direction& direction : directions) {
        const unsigned bit = table_bit(direction.offset());
        const auto neighbour = world.rule.grid.cell_at(cell + direction.offset());
        if (!neighbour || (bit & neighbour_bits(world.rule.neighbourhood)) == 0) {
            continue;
        }
        ++fate.neighbours;
        if (world.live.contains(*neighbour)) {
            index |= bit;
            fate.live_neighbours.push_back(direction);
        }
        beside_spore = beside_spore ||
                       (direction.east * direction.north == 0 && world.spores.contains(*neighbour));
    }
    const RuleTable table = world.rule.stored_table(world.generation.bit(0));
    if (fate.state == 1) {
        judge_live_cell(fate, world, table, index);
    } else if (fate.state > 1) {
        fate.cause = Fate::Cause::decay;
    } else if (table[index]) {
        fate.cause = Fate::Cause::reproduction;
    } else if (beside_spore) {
        fate.cause = Fate::Cause::spore_birth;
    }
    return fate;
}

} // namespace life
