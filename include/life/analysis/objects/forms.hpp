#pragma once

#include "life/engine/engine.hpp"
#include "life/world/orientation.hpp"

namespace life {

/// One period of a pattern under any rule, with the states of its cells.
struct PatternCycle {
    std::vector<Cells> phases;
    /// How far it moves in one period.
    Point shift;

    Coord period() const { return static_cast<Coord>(phases.size()); }
    /// At any time, past or future.
    Cells cells_at(Wide time) const;
};

constexpr std::size_t longest_cycle = 1024;

/// Runs the world's cells alone on the plane. Gives nothing unless they return within
/// longest_cycle generations, or fewer if there are very many.
std::optional<PatternCycle> find_cycle(World world, const EngineOptions& options,
                                       const Budget& budget);

/// One phase of a pattern, in one orientation. Until it is placed, its bounds start at 0,0.
struct PatternForm {
    Piece piece;
    Coord phase = 0;
    Orientation orientation;
};

/// Each distinct form of the phases, in the order of `orientations` and then by phase.
std::vector<PatternForm> forms_of(std::span<const Cells> phases, const Rule& rule,
                                  const Budget& budget);

/// Each copy of any form that has no other cell within two of it, at its place, in reading order.
/// Throws Error if the board has too many cells.
std::vector<PatternForm> find_copies(const Cells& board, std::span<const PatternForm> forms,
                                     const Budget& budget);

} // namespace life
