#pragma once

#include "life/game/history/timeline.hpp"
#include "life/game/play/settings.hpp"
#include "life/game/play/view.hpp"
#include "life/system/files.hpp"

namespace life {

/// All that a game needs in order to go on as it would have. Cheap to copy.
struct SavedGame {
    Moment moment;
    View view;
    AllSettings settings;
};

/// The same with all that undo and redo can reach, as an autosave holds it.
struct SavedHistory {
    Timeline timeline;
    View view;
    AllSettings settings;
};

struct HistoryReading {
    std::size_t memory_limit = SIZE_MAX;
    Budget budget;
    /// Reading may stop as soon as it has the present.
    bool only_present = false;
    /// Boards and edits are numbered from this on.
    std::uint64_t first_number = 1;
    /// Whether the player made the board, for a file without a history, which does not say.
    bool hand_made = false;
};

/// Whether the name ends in ".game" or ".game.gz".
bool is_game_name(std::string_view path);

/// Throws Error, and then any old file is whole.
void write_game(const std::string& path, const SavedGame& game, const Budget& budget = {});
/// The same for a game's text, which `produce` passes on a few lines at a time.
void write_game_text(const std::string& path, const std::function<void(const ByteSink&)>& produce,
                     const Budget& budget);

/// Nothing if `path` is not a file that starts as a saved game does. Throws Error if it is damaged.
std::optional<SavedGame> read_game(const std::string& path, std::size_t memory_limit,
                                   const Budget& budget = {});
/// As read_game. A file without a history gives a timeline of one moment.
std::optional<SavedHistory> read_history(const std::string& path, const HistoryReading& reading);

} // namespace life
