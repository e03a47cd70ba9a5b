#pragma once

#include "life/analysis/reactions/future.hpp"
#include "life/analysis/reactions/reaction.hpp"
#include "life/analysis/reactions/seek_goal.hpp"

namespace life {

/// The most cells that a board or a piece may have.
constexpr std::uint64_t max_reaction_cells = 100'000;

/// Follows one change after another to the same board, on one thread.
class ReactionRunner {
public:
    /// Is given the basic verdict, and says whether to work out the slower details: the exact time,
    /// and the census in the cases where the piece only breaks or a stream is diverted.
    using DetailFilter = std::function<bool(const Reaction&)>;

    /// Every run begins at `head_start`, if that moment of the board is given. The caller promises
    /// that each piece is then still untouched, and in the phase in which it was placed.
    ReactionRunner(UndisturbedFuture& board, const EngineOptions& options, const Budget& budget,
                   std::optional<TimedCells> head_start = {});

    /// `changed` is the board with the piece on it. `piece` is the piece alone on the unbounded
    /// plane, and moving it by `offset` puts it in place. A `watch` may abandon the run, and
    /// `wants_details` is then not asked. Throws Cancelled if the budget runs out.
    Reaction run(const World& changed, UndisturbedFuture& piece, Point offset,
                 const DetailFilter& wants_details = {}, StatorWatch* watch = nullptr);

    /// What a piece settles into by itself, or nothing if it does not.
    ObjectCounts objects_of(UndisturbedFuture& piece);

private:
    Reaction compare_cells(const World& changed, UndisturbedFuture& piece, Point offset);

    UndisturbedFuture& board_;
    EngineOptions options_;
    Budget budget_;
    std::shared_ptr<Engine> engine_;
    std::optional<OrbitCache> orbits_;
    std::optional<TimedCells> head_start_;
};

} // namespace life
