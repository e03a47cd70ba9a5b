#pragma once

#include "life/engine/engine.hpp"

#include <optional>

namespace life {

/// Whether settling, identify and census cover this world's rule and options.
bool can_analyse(const World& world);

/// A world has settled when it is periodic objects, plus spaceships that will never meet anything.
struct Settling {
    /// The first generation from which that holds, and no earlier than the world's own.
    Count generation;
    std::uint64_t spaceships = 0;
};

/// Runs a copy to find whether it settles within `limit` generations; 0 asks about the world as it
/// stands. Gives nothing if it does not, or is too large to tell. The world must be one that
/// can_analyse. Throws Cancelled if the budget runs out.
std::optional<Settling> find_settling(const World& world, std::uint64_t limit,
                                      const EngineOptions& options = {}, const Budget& budget = {});

} // namespace life
