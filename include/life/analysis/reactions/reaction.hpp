#pragma once

#include "life/core/pattern/pattern.hpp"
#include "life/format/patterns/object_kind.hpp"

#include <map>
#include <set>
#include <string>

namespace life {

/// How many there are of each apgcode.
using ObjectCounts = std::map<std::string, std::uint64_t>;

inline bool is_spaceship_row(const ObjectCounts::value_type& row)
{
    return object_kind(row.first) == ObjectKind::spaceship;
}

/// What a change to a board leads to, told by how that differs from leaving the board alone.
struct Reaction {
    /// In the order in which seek lists them.
    enum class Effect {
        /// Spaceships that would have flown off go round and round, and all else is the same.
        ships_looped,
        /// Only spaceships are missing.
        ships_eaten,
        /// Spaceships are on other paths, and all else is as it would have been.
        ships_turned,
        objects_changed,
        /// The board and the piece each do what they would have done alone.
        none,
        /// The piece is gone, perhaps with the spaceships that hit it, and nothing else changes.
        piece_broken,
        /// The run was ended early, because something that had to survive did not.
        abandoned,
        /// The board was still changing at the WorkLimit, or the rule's objects cannot be named.
        unknown,
    };

    /// What becomes of the spaceships that the board's guns send out.
    enum class Flow { goes_on, thins, stops };

    Effect effect = Effect::unknown;
    /// The time up to which the verdict is known to hold. Nothing means for ever.
    std::optional<std::uint64_t> until;

    /// The objects that are there only because of the reaction, and those missing because of it.
    /// `made` leaves out the ships of a new stream, since there is no end to them.
    ObjectCounts made;
    ObjectCounts lost;
    /// What was there at the start, and would have been destroyed but for the reaction.
    ObjectCounts saved;
    /// A gun or an oscillator of several islands is gone, out of step, or new.
    bool changes_machine = false;
    bool piece_survives = false;
    /// Some stationary part of the piece is gone. Those are not among the `lost`.
    bool breaks_piece = false;
    Flow stream = Flow::goes_on;
    /// Some spaceship flies on as it would have.
    bool spares_ships = false;
    /// How far the turned ships move in a period, or else how far those of each new stream do.
    std::set<Point> headings;
    /// The period of the cells around the piece, if neither it nor the board had that. Else 0.
    std::uint64_t new_period = 0;
    /// The period of all that stays on the board, if its fate is proved. Else 0.
    std::uint64_t period = 0;
    /// All that is on the board, if it settles.
    std::optional<ObjectCounts> census;

    /// The generations from the start to `board`, by which the reaction is over.
    std::uint64_t time = 0;
    /// Whether `time` is the first generation at which the reaction is over, or only a bound.
    bool time_is_exact = false;
    Pattern board;
    Pattern made_cells;

    /// Whether it ends or turns a stream whose gun works on. The census of such a board depends on
    /// the length of the stream, and tells little.
    bool diverts_stream() const { return stream != Flow::goes_on && !changes_machine; }
    /// Whether to describe the result by its census, because the differences say no more.
    bool is_told_by_census() const;
};

} // namespace life
