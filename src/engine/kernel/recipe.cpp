#include "life/engine/kernel/recipe.hpp"

#include "life/core/error.hpp"

#include <fmt/core.h>

#include <bit>

namespace life {

Recipe recipe_for(const Rule& rule, const Mutation& mutation)
{
    check_combination(rule, mutation);
    if (mutation.threshold > Mutation::max_threshold) {
        throw Error(fmt::format("the mutation threshold is at most {}", Mutation::max_threshold));
    }
    Recipe recipe;
    recipe.alternates = rule.alternates();
    recipe.rule[0] = circuit_for(rule.stored_table(false), rule.neighbourhood);
    recipe.rule[1] = recipe.alternates ? circuit_for(rule.stored_table(true), rule.neighbourhood)
                                       : recipe.rule[0];
    if (rule.states > 2) {
        recipe.family = Recipe::Family::generations;
        recipe.highest = rule.states - 2;
        recipe.planes = first_decay_plane + static_cast<int>(std::bit_width(recipe.highest));
    } else if (mutation.on()) {
        recipe.family = Recipe::Family::mutation;
        recipe.highest = mutation.threshold + 1;
        recipe.planes = first_age_plane + static_cast<int>(std::bit_width(recipe.highest));
        if (mutation.survival) {
            recipe.mutant_rule = circuit_for(Counts{0, *mutation.survival}, rule.neighbourhood);
        }
        recipe.leaves_spores = mutation.spores;
        constexpr std::uint16_t one_or_more = 0b11110;
        recipe.sowing = circuit_for(Counts{one_or_more, one_or_more}, Neighbourhood::von_neumann);
    }
    return recipe;
}

Planes planes_of(const World& world, const Recipe& recipe)
{
    Planes planes{world.live};
    if (recipe.family == Recipe::Family::generations) {
        planes.insert(planes.end(), world.decay.begin(), world.decay.end());
    } else if (recipe.family == Recipe::Family::mutation) {
        planes.push_back(world.spores);
        planes.insert(planes.end(), world.ages.begin(), world.ages.end());
    }
    planes.resize(recipe.planes);
    return planes;
}

void set_planes(World& world, const Planes& planes, const Recipe& recipe)
{
    const auto digits_from = [&](int first) {
        Planes digits(planes.begin() + first, planes.end());
        while (!digits.empty() && digits.back().empty()) {
            digits.pop_back();
        }
        return digits;
    };
    const bool mutates = recipe.family == Recipe::Family::mutation;
    world.live = planes[live_plane];
    world.decay = mutates ? Planes{} : digits_from(first_decay_plane);
    world.spores = mutates ? planes[spore_plane] : Pattern{};
    world.ages = mutates ? digits_from(first_age_plane) : Planes{};
}

} // namespace life
