#pragma once

#include "life/game/storage/history_writer.hpp"

#include <ctime>
#include <set>

namespace life {

/// Each kind has its own quota of files, so games that were only watched never push out one with
/// drawings. When a guest's folder is full, the kinds are removed in this order.
enum class AutosaveKind {
    without_drawings,
    with_drawings,
    /// A file of version 1, holding one board that the player made and did not save.
    only_copy
};

struct AutosaveFile {
    std::string path;
    FileStamp stamp;

    std::time_t saved_at() const { return stamp.modified / 1'000'000'000; }
    AutosaveKind kind() const;
    /// Whether the file is still as `stamp` saw it: no game has rewritten, renamed or removed it.
    bool is_unchanged() const { return stamp_of(path) == stamp; }
};

/// The autosaves in $XDG_STATE_HOME/life, or in the folder of a named guest. Other running games
/// may be using the folder too.
class AutosaveFolder {
public:
    static constexpr std::size_t kept_without_drawings = 10;
    static constexpr std::size_t kept_with_drawings = 50;

    AutosaveFolder(std::string folder, std::uint64_t serial);

    /// False for a guest without a name, who has nowhere to save and needs no warning about it.
    bool is_wanted() const;
    /// Newest first. Any thread may call this.
    std::vector<AutosaveFile> list() const;
    /// Writes the history over `file`, or to a new file, and prunes old autosaves. `file` is kept
    /// up to date even if this throws. Returns a warning if the present board had to be left out.
    std::optional<std::string> write(const SavedHistory& saved, std::size_t undo_budget,
                                     std::optional<AutosaveFile>& file, const Budget& budget);
    /// Removes the file, unless another game has rewritten it.
    static void discard(const std::optional<AutosaveFile>& file);

private:
    std::string claim_name(AutosaveKind kind, std::optional<AutosaveFile>& file);
    bool write_for_guest(const std::string& path, const SavedHistory& saved, HistoryRoom& room,
                         const Budget& budget);
    void reduce_to_drawings(const AutosaveFile& file, const Budget& budget);
    void prune() const;

    std::string folder_;
    std::string name_start_;
    unsigned files_made_ = 0;
    /// The files that reduce_to_drawings() has already tried to shrink.
    std::set<std::string> reduced_;
};

} // namespace life
