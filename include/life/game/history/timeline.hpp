#pragma once

#include "life/game/history/moment.hpp"

#include <string>

namespace life {

/// What it costs to keep a moment once a change has replaced it.
struct KeepingCost {
    std::size_t bytes = 0;
    /// The change was a small edit, so `bytes` leaves out the cells that the next moment has too.
    bool shares_cells = false;
    /// The next moment still has the player's work on this one, apart from one cell at most.
    bool carried_on = false;
};

/// A moment that undo or redo can reach.
struct TimelineEntry {
    std::shared_ptr<const Moment> moment;
    /// Names the change that led here.
    std::string change;
    /// That change was an edit or a note, and the player made it by hand.
    bool by_hand = false;
    /// It was read from an autosave.
    bool resumed = false;
    /// Another autosave holds it too.
    bool filed = false;
    KeepingCost cost;

    /// A drawing is a hand-made board as it was before it ran, lost cells or was replaced. When
    /// there is no room for every moment, drawings are the last to go.
    bool is_drawing() const { return by_hand && !cost.carried_on; }
    bool is_only_copy() const { return is_drawing() && !filed; }
    std::uint64_t board() const { return moment->era->board; }
};

/// The moments of a game in order: those before the present for undo, and the rest for redo.
struct Timeline {
    std::vector<TimelineEntry> entries;
    std::size_t present = 0;

    const Moment& now() const { return *entries[present].moment; }
    std::size_t bytes() const;
    bool has_only_copy() const;

    // These give indices, with the entry that is most worth keeping first.
    std::vector<std::size_t> nearest_first() const;
    /// Only the drawings, by their size times their distance from the present.
    std::vector<std::size_t> drawings_by_worth() const;

    /// Only the entries that are marked in `kept`. If the present is not, the first takes its
    /// place.
    Timeline only(const std::vector<bool>& kept) const;
};

/// The memory that the notes and the rule of a moment take, unless `later` shares them.
std::size_t bytes_beside_cells(const Moment& moment, const Moment& later);

} // namespace life
