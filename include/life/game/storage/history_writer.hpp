#pragma once

#include "life/game/storage/saved_game.hpp"

// A saved game of version 2 holds a whole timeline. After its heading come the lines of a node
// table, mixed with lines of JSON. Each of those has one key, which says what the line is:
//
//   note, rule_file, rule, world   A part. Parts are numbered from 1, and each is written once.
//   entry                          A moment, with its place in the timeline. It names its parts.
//   present                        The place of the present, with the view and the settings.
//   end                            The last line, without which the file is cut short.
//
// A line refers only to earlier lines. Entries come in the order in which they are worth keeping:
// the drawings (see TimelineEntry) that no other autosave holds, the present, the other drawings,
// and then the rest. A present that is hand-made and in no other autosave comes first of all.

namespace life {

constexpr std::string_view history_heading = "#life game 2";

/// Limits on what write_history writes, in bytes.
struct HistoryRoom {
    std::size_t file = SIZE_MAX;
    /// A tighter limit on the file, which only drawings that no other autosave holds may exceed.
    std::size_t unless_drawn = SIZE_MAX;
    /// The most that all entries but the present may take together.
    std::size_t undo = SIZE_MAX;
    /// The most of `undo` that may go to entries other than such drawings.
    std::size_t undo_unless_drawn = SIZE_MAX;
};

/// Writes the entries that there is room for. If a drawing or the present is too large, the board
/// that its run started from is tried in its place, with its notes and then without. Returns
/// whether the present board itself was written. Throws Error if no entry fits.
bool write_history(const SavedHistory& saved, const HistoryRoom& room, const ByteSink& sink,
                   const Budget& budget);

} // namespace life
