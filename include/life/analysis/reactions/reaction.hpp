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
        /// It was still changing when the work ran out, or the rule's objects cannot be named.
        unknown,
    };

    /// What becomes of the spaceships that the board's guns send out.
    enum class Flow { goes_on, thins, stops };

    Effect effect = Effect::unknown;
    /// How long the verdict is known to hold. Nothing means for ever.
    std::optional<std::uint64_t> until;

    /// What is there only because of the reaction, and what is missing because of it. The ships of
    /// a new stream are not among the `made`, as they have no number.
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
    /// One period's movement of the turned ships, or else of those of each new stream.
    std::set<Point> headings;
    /// The period of the piece's cells, if neither it nor the board would have had that alone.
    std::uint64_t new_period = 0;
    /// All that is on the board, if it settles.
    std::optional<ObjectCounts> census;

    /// The generations from the start to `board`, by which the reaction is over.
    std::uint64_t time = 0;
    /// The reaction was not over a generation sooner.
    bool time_is_exact = false;
    Pattern board;
    Pattern made_cells;

    /// Whether it ends or turns a stream whose gun works on. The census of such a board depends on
    /// the length of the stream, and tells little.
    bool diverts_stream() const { return stream != Flow::goes_on && !changes_machine; }
    /// Whether the board settles so differently that its census says more than the differences.
    bool is_told_by_census() const;
};

} // namespace life
