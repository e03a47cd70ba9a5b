#include "life/world/world.hpp"

#include "life/core/error.hpp"

#include <bit>

namespace life {
namespace {

bool background_flipped(const World& world)
{
    return world.generation.bit(0) && world.rule.alternates();
}

} // namespace

Pattern World::mutants() const
{
    const unsigned mutant_age = mutation.threshold + 1;
    if (!mutation.on() || mutant_age >> ages.digits().size() != 0) {
        return {};
    }
    // Ages stop at mutant_age, so a cell has that age if it has each of that number's set bits.
    Pattern found = cells.live();
    for (unsigned bits = mutant_age; bits != 0; bits &= bits - 1) {
        found = found & ages.digits()[std::countr_zero(bits)];
    }
    return found;
}

std::optional<Rect> World::live_bounds() const
{
    return rule.cells().unmarked() ? living().bounds() : bounds();
}

World World::mapped(const PatternChange& change) const
{
    return {rule, mutation, generation, cells.mapped(change), ages.mapped(change), change(spores)};
}

World World::cropped(const Rect& area) const
{
    return mapped([&](const Pattern& plane) { return plane.cropped(area); });
}

World World::translated(WidePoint offset) const
{
    return mapped([&](const Pattern& plane) { return plane.translated(offset); });
}

std::uint64_t World::hash() const
{
    std::uint64_t hash = background_flipped(*this) ? 1 : 0;
    for (const auto part : {cells.hash(), spores.hash(), ages.hash()}) {
        hash = mixed_hash(hash, part);
    }
    return hash;
}

std::size_t World::footprint() const
{
    return sizeof(World) + cells.footprint() + ages.footprint() + spores.footprint();
}

bool same_state(const World& a, const World& b)
{
    return background_flipped(a) == background_flipped(b) && a.cells == b.cells &&
           a.spores == b.spores && a.ages == b.ages;
}

bool same_board(const World& a, const World& b)
{
    return a.generation == b.generation && a.rule == b.rule && a.mutation == b.mutation &&
           same_state(a, b);
}

std::optional<Point> offset_between(const World& from, const World& to)
{
    const Rect before = from.full_bounds().value_or(Rect{});
    const Rect after = to.full_bounds().value_or(Rect{});
    if (before.width() != after.width() || before.height() != after.height()) {
        return std::nullopt;
    }
    const Point offset = after.top_left() - before.top_left();
    const World moved = from.translated(widen(offset));
    return moved.hash() == to.hash() && same_state(moved, to) ? std::optional(offset)
                                                              : std::nullopt;
}

void check_combination(const Rule& rule, const Mutation& mutation)
{
    if (const auto obstacle = rule.cells().mutation_obstacle();
        mutation.on() && !obstacle.empty()) {
        throw Error("mutation has no meaning under " + std::string(obstacle));
    }
    if (const std::string obstacle = rule.cells().grid_obstacle(rule.grid); !obstacle.empty()) {
        throw Error(obstacle);
    }
}

} // namespace life
