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
// A line names only earlier lines. Entries come in the order in which they are worth keeping: the
// drawings that no other autosave holds, the present, the other drawings, and then the rest.

namespace life {

constexpr std::string_view history_heading = "#life game 2";

/// In bytes of the file.
struct HistoryRoom {
    std::size_t file = SIZE_MAX;
    /// Only drawings that no other autosave holds may make the file larger than this.
    std::size_t unless_drawn = SIZE_MAX;
    /// For all entries but the present together, and for those of them that are not such drawings.
    std::size_t undo = SIZE_MAX;
    std::size_t undo_unless_drawn = SIZE_MAX;
};

/// Leaves out the entries that there is no room for. In place of a drawing or the present, it then
/// tries the board that its run started from, and then that without its notes. Gives whether the
/// present was written as it is. Throws Error if there is room for nothing.
bool write_history(const SavedHistory& saved, const HistoryRoom& room, const ByteSink& sink,
                   const Budget& budget);

} // namespace life
