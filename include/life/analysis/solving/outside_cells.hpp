#pragma once

#include "life/engine/engine.hpp"

namespace life {

/// How far ahead the cells around a box are followed.
constexpr std::size_t watched_ticks = 128;

/// The live cells outside a box, as far as they matter to what is put in it.
struct OutsideCells {
    /// Those that cannot do without the box, such as the head of an eater whose tail is in it.
    Pattern attached;
    /// The others, as they run by themselves, from now to watched_ticks. Empty if there are none.
    std::vector<Pattern> bystanders;
    /// When a spaceship first reaches the attached cells or those in the box, or watched_ticks.
    std::size_t ticks_until_hit = watched_ticks;
};

/// For a two-state world. Throws Error if more than `most_cells` are joined to the box.
OutsideCells outside_cells_of(const World& world, const Rect& box, std::uint64_t most_cells,
                              const EngineOptions& options, const Budget& budget);

} // namespace life
