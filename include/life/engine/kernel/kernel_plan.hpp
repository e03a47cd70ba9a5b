#pragma once

#include "life/engine/kernel/rule_circuit.hpp"
#include "life/world/world.hpp"

namespace life {

// A tile's first plane holds its live cells. Under Generations, the binary digits of each cell's
// decay follow. Under mutation, the spores follow, and then the digits of each cell's age.
constexpr int live_plane = 0;
constexpr int first_decay_plane = 1;
constexpr int spore_plane = 1;
constexpr int first_age_plane = 2;
constexpr int max_planes = first_age_plane + 17;
static_assert((Mutation::max_threshold + 1) >> (max_planes - first_age_plane) == 0);

/// What a tile's planes hold.
enum class PlaneUse { two_states, generations, mutation };

/// A rule and its mutation, made ready for the kernels.
struct KernelPlan {
    PlaneUse plane_use = PlaneUse::two_states;
    int planes = 1;
    /// For even generations and for odd ones. They differ only if the background alternates.
    std::array<RuleCircuit, 2> rule;
    bool alternates = false;
    /// The highest number that the digits hold: the last stage of decay, or the age of a mutant.
    unsigned highest = 0;
    std::optional<RuleCircuit> mutant_rule;
    bool leaves_spores = false;
    /// The rule that spreads a spore to the four cells beside it.
    RuleCircuit sowing;
};

/// Throws Error if mutation has no meaning under the rule, or its threshold is too high.
KernelPlan kernel_plan_for(const Rule& rule, const Mutation& mutation);

/// The world's planes, in a tile's order.
Planes planes_of(const World& world, const KernelPlan& plan);
void set_planes(World& world, const Planes& planes, const KernelPlan& plan);

} // namespace life
