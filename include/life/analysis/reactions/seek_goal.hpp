#pragma once

#include "life/analysis/objects/forms.hpp"
#include "life/analysis/reactions/future.hpp"
#include "life/analysis/reactions/reaction.hpp"

namespace life {

/// Which placements a seek is to list.
struct SeekGoal {
    enum class Kind {
        any,
        /// The piece has an effect, and is whole afterwards. If the piece is a spaceship, it is the
        /// board's objects that are.
        survives,
        makes,
        /// As `survives`, and it all ends with `period`.
        period,
    };

    Kind kind = Kind::any;
    std::uint64_t period = 0;
    /// What is to be made. If that is several objects, they must lie as in one of the `forms`.
    ObjectCounts objects;
    std::vector<PatternForm> forms;

    bool needs_survival() const { return kind == Kind::survives || kind == Kind::period; }
    /// `apart` counts what the board and the piece settle into without each other.
    bool is_made_by(const Reaction& reaction, const ObjectCounts& apart, UndisturbedFuture& board,
                    const Budget& budget) const;
};

/// The goal of making the world's cells. Throws Error unless they are periodic.
SeekGoal goal_of_making(const World& object, const EngineOptions& options, const Budget& budget);

/// The cells that are live in every phase of a pattern that stays where it is. It cannot survive
/// without them.
struct Stator {
    explicit Stator(const std::optional<PatternCycle>& cycle);

    Pattern cells;
    /// The groups of touching cells that are too large to be rebuilt by chance.
    std::vector<Pattern> large_parts;
};

/// Runs one placement, and ends the run as soon as a stator is broken for good.
class StatorWatch {
public:
    /// `offset` moves the stator to its place.
    StatorWatch(const Stator& stator, Point offset);

    /// For FateHints::advance.
    bool advance(Simulation& simulation, std::uint64_t generations);
    /// Whether the run that ended in this fate may have left the stator whole.
    bool allows(const Fate& fate) const;

private:
    struct WatchedPart {
        Pattern cells;
        /// Nothing if it was whole when last seen.
        std::optional<std::uint64_t> broken_since;
    };

    Pattern cells_;
    std::vector<WatchedPart> parts_;
    bool lost_ = false;
};

} // namespace life
