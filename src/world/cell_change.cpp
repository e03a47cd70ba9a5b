#include "life/world/cell_change.hpp"

#include "life/world/surroundings.hpp"

namespace life {
namespace {

using Cause = CellChange::Cause;

Cause cause_of_death(int neighbours, const std::optional<SurvivalRange>& survival)
{
    if (survival && neighbours > survival->most) {
        return Cause::overpopulation;
    }
    return survival && neighbours < survival->least ? Cause::underpopulation : Cause::no_survival;
}

void judge_live_cell(CellChange& change, const World& world, bool by_rule)
{
    const Mutation& mutation = world.mutation;
    const int count = change.live_count;
    const bool survives = mutation.survives(change.age, count, by_rule);
    change.mutant = mutation.is_mutant(change.age);
    change.by_mutant_counts = change.mutant && mutation.survival;
    const auto survival = change.by_mutant_counts
                              ? survival_range_of(*mutation.survival)
                              : world.rule.cells().survival_range(world.generation.bit(0));
    change.cause = survives ? Cause::survival : cause_of_death(count, survival);
    change.becomes_mutant = survives && mutation.on() && change.age == mutation.threshold;
    change.leaves_spore = !survives && change.mutant && mutation.spores;
}

bool counts_as_live(unsigned state, const CellRule& rule)
{
    if (rule.unmarked()) {
        return state % 2 == 1;
    }
    return rule.decays() ? state == 1 : state != 0;
}

void count_neighbours_of(CellChange& change, const Surroundings& near, const CellRule& rule)
{
    const auto is_live = [&](Point offset) { return counts_as_live(near.state(offset), rule); };
    const int range = rule.range();
    for (Coord y = -range; y <= range; ++y) {
        for (Coord x = -range; x <= range; ++x) {
            if (Point{x, y} != Point{} && rule.is_neighbour({x, y}) && near.cell_at({x, y})) {
                ++change.neighbours;
                change.live_count += is_live({x, y}) ? 1 : 0;
            }
        }
    }
    for (const Direction& direction : directions) {
        if (range == 1 && rule.is_neighbour(direction.offset()) && is_live(direction.offset())) {
            change.live_neighbours.push_back(direction);
        }
    }
}

} // namespace

CellChange next_change(const World& world, Point cell)
{
    const CellRule& rule = world.rule.cells();
    const Surroundings near(world, {cell, 1, 1});
    const bool odd = world.generation.bit(0);
    CellChange change{.state = near.state({}),
                      .next_state =
                          rule.next_state([&](Point offset) { return near.state(offset); }, odd),
                      .age = world.ages.at(cell),
                      .spore = world.spores.contains(cell)};
    count_neighbours_of(change, near, rule);

    const auto unmarked = rule.unmarked();
    const auto oddness = [&](Point offset) { return near.state(offset) % 2; };
    const bool ruled_live = counts_as_live(change.next_state, rule);
    if (unmarked && (unmarked->next_state(oddness, odd) == 1) != ruled_live) {
        change.cause = Cause::boundary;
    } else if (!unmarked && !rule.decays() && rule.tree()) {
        change.cause = Cause::table;
    } else if (counts_as_live(change.state, rule)) {
        judge_live_cell(change, world, ruled_live);
    } else if (change.state > 1 && rule.decays()) {
        change.cause = Cause::decay;
    } else if (ruled_live) {
        change.cause = Cause::reproduction;
    } else if (near.is_beside_spore({})) {
        change.cause = Cause::spore_birth;
    }
    if (world.mutation.on()) {
        change.next_state = change.lives() ? 1 : 0;
    }
    return change;
}

} // namespace life
