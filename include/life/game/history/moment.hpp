#pragma once

#include "life/game/history/board_notes.hpp"
#include "life/game/history/records.hpp"

#include <memory>

namespace life {

/// The stretch of a game from one edit or change of rule to the next. All of its generations
/// follow from `first`, so any of them can be replayed.
struct Era {
    World first;
    /// The board as last edited or loaded, under this era's rule.
    World start;
    BoardNotes notes;
    /// Tells edits apart, so that a game knows whether this one is saved.
    std::uint64_t edit = 0;
    /// Weak, because History owns the past eras. Its budget thus limits `back` as well as undo.
    std::weak_ptr<const Era> previous;
    /// Tells boards apart. Edits keep it, and whatever replaces the whole board makes a new one.
    std::uint64_t board = 0;
    /// The player has changed cells of this board by hand.
    bool hand_made = false;
};

using EraPtr = std::shared_ptr<const Era>;

/// One point in a game: what undo returns to.
struct Moment {
    EraPtr era;
    World world;
    Records records;
    /// `records` include generations of a later era, as after `visit`. Running on from here would
    /// not lead to those, so they are cut first.
    bool records_diverge = false;

    /// The era's first moment. See Records::observe for `largest_board`.
    static Moment first_of(Era era, std::size_t largest_board = SIZE_MAX)
    {
        Moment moment{std::make_shared<const Era>(std::move(era))};
        moment.world = moment.era->first;
        moment.records.observe(moment.world, largest_board);
        return moment;
    }
};

} // namespace life
