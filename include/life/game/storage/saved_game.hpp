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

/// A game with all the moments that undo and redo can reach, as an autosave holds it.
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
    /// The Era::hand_made for a file without a history, since such a file does not store it.
    bool hand_made = false;
};

/// Whether the name ends in ".game" or ".game.gz".
bool is_game_name(std::string_view path);

/// If it throws Error, any old file is left as it was.
void write_game(const std::string& path, const SavedGame& game, const Budget& budget = {});
/// Like write_game, for text that `produce` passes on a few lines at a time.
void write_game_text(const std::string& path, const std::function<void(const ByteSink&)>& produce,
                     const Budget& budget);

/// What write_game would write.
std::string game_text(const SavedGame& game);
/// Throws Error or Json::exception if the text is damaged.
SavedGame game_from_text(std::string_view text);

/// Nothing if `path` is not a file that starts as a saved game does. Throws Error if it is damaged.
std::optional<SavedGame> read_game(const std::string& path, std::size_t memory_limit,
                                   const Budget& budget = {});
/// As read_game. A file without a history gives a timeline of one moment.
std::optional<SavedHistory> read_history(const std::string& path, const HistoryReading& reading);

} // namespace life
