#pragma once

#include "life/analysis/objects/forms.hpp"
#include "life/analysis/reactions/reaction_runner.hpp"
#include "life/analysis/reactions/seek_goal.hpp"

namespace life {

constexpr Coord usual_seek_radius = 5;
constexpr Coord max_seek_radius = 32;

struct SeekRequest {
    World board;
    /// Each is tried by itself.
    std::vector<Cells> pieces;
    /// The piece's middle goes on each cell that is within `radius` of `centre` in x and in y.
    Point centre;
    Coord radius = usual_seek_radius;
    /// Placing the piece would clear its bounds, so they must hold no cells of the board.
    bool needs_clear_bounds = false;
    SeekGoal goal;
};

/// One way that the board comes out, and the placements that lead to it.
struct SeekOutcome {
    /// That of the best placement.
    Reaction reaction;
    /// The index in SeekRequest::pieces.
    std::size_t piece = 0;
    /// The piece at its place on the board in each placement, the best first.
    std::vector<PatternForm> ways;
    /// The census of a board that settles. On any other, what is made and what is left of the
    /// piece.
    ObjectCounts objects;
};

struct SeekResult {
    /// First the outcomes that hold for ever, simplest first. Then those that hold only for a time,
    /// and last the one in which the piece only breaks.
    std::vector<SeekOutcome> outcomes;
    std::uint64_t tried = 0;
    // The rest count the placements that have no outcome, by reason.
    /// The piece and the board never disturb each other.
    std::uint64_t no_contact = 0;
    std::uint64_t unsettled = 0;
    /// Off the board, on its cells, or so close that a periodic piece is changed by the first tick.
    std::uint64_t blocked = 0;
    /// A spaceship that could not have flown in from far away, as it would have hit something.
    std::uint64_t unreachable = 0;
    /// They have an effect, but not the one that the goal asks for.
    std::uint64_t off_goal = 0;
    /// For the goal of a period: the other periods of the loops that were closed.
    std::set<std::uint64_t> other_periods;
};

/// Tries every place, orientation and phase. The result does not depend on the number of threads.
/// Throws Error if the board cannot be analysed, and Cancelled if the budget runs out.
SeekResult seek(const SeekRequest& request, const EngineOptions& options = {},
                const Budget& budget = {});

} // namespace life
