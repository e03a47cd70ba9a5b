#pragma once

#include "life/game/storage/history_writer.hpp"

#include <ctime>
#include <set>

namespace life {

/// Each kind is pruned by itself, so that mere looking never pushes a drawing out. In a player's
/// folder that is full, they go in this order.
enum class AutosaveKind {
    without_drawings,
    with_drawings,
    /// Of version 1, with one board that the player made and did not save.
    only_copy
};

struct AutosaveFile {
    std::string path;
    FileStamp stamp;

    std::time_t saved_at() const { return stamp.modified / 1'000'000'000; }
    AutosaveKind kind() const;
    /// No other game has rewritten, taken over or pruned it.
    bool is_unchanged() const { return stamp_of(path) == stamp; }
};

/// The autosaves in $XDG_STATE_HOME/life, or in a player's folder. Other games may be using it too.
class AutosaveFolder {
public:
    static constexpr std::size_t kept_without_drawings = 10;
    static constexpr std::size_t kept_with_drawings = 50;

    AutosaveFolder();

    /// A guest without a name has nowhere to save, and needs no warnings about it.
    bool is_wanted() const;
    /// Newest first. Any thread may call this.
    std::vector<AutosaveFile> list() const;
    /// Writes the history in place of `file`, or to a new one, and prunes the others. `file` is
    /// kept up to date even if this throws. Says why, if the present board had to be left out.
    std::optional<std::string> write(const SavedHistory& saved, std::size_t undo_budget,
                                     std::optional<AutosaveFile>& file, const Budget& budget);
    /// Removes it, unless another game has rewritten it.
    static void discard(const std::optional<AutosaveFile>& file);

private:
    std::string claim_name(AutosaveKind kind, std::optional<AutosaveFile>& file);
    bool write_for_player(const std::string& path, const SavedHistory& saved, HistoryRoom& room,
                          const Budget& budget);
    void reduce_to_drawings(const AutosaveFile& file, const Budget& budget);
    void prune() const;

    std::string folder_;
    std::string name_start_;
    unsigned files_made_ = 0;
    /// The files that reduce_to_drawings() has already seen to.
    std::set<std::string> reduced_;
};

} // namespace life
