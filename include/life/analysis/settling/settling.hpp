#pragma once

#include "life/engine/engine.hpp"

#include <optional>

namespace life {

/// Whether settling and census cover this world's rule and options: mutation is off, and the rule's
/// objects have apgcodes, since it has two states or its cells decay.
bool can_analyse(const World& world);
/// Whether its rule is also Life-like, so that analysis is quick enough for a running game.
bool can_analyse_quickly(const World& world);
/// Throws Error, giving the reason, unless can_analyse holds and the world is small enough.
void check_analysable(const World& world);
/// The same for work that needs no apgcodes, and so takes any rule.
void check_followable(const World& world);

/// A world has settled when it is periodic objects, plus spaceships that will never meet anything.
/// On a bounded grid, it is when the whole board repeats.
struct Settling {
    /// The first generation from which that holds, and no earlier than the world's own.
    Count generation;
    /// How many spaceships escape. None does on a bounded grid.
    std::uint64_t spaceships = 0;
};

/// Runs a copy to find whether it settles within `limit` generations; 0 asks about the world as it
/// stands. Gives nothing if it does not settle, is too large to tell, or fails can_analyse. Throws
/// Cancelled if the budget runs out.
std::optional<Settling> find_settling(const World& world, std::uint64_t limit,
                                      const EngineOptions& options = {}, const Budget& budget = {});

} // namespace life
