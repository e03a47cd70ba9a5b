#include "life/game/storage/autosave_folder.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"
#include "life/system/folders.hpp"
#include "life/system/guest.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <unistd.h>

namespace life {
namespace {

constexpr std::size_t largest_autosave = std::size_t{512} << 20;
/// A limit on the undo steps that are not drawings, which keeps saving and resuming quick.
constexpr std::size_t most_undo_without_drawings = std::size_t{32} << 20;
/// What a guest's folder keeps free for progress and options.
constexpr std::size_t room_for_other_files = 64 << 10;

constexpr std::string_view drawings_ending = "-undo-unsaved.game";
constexpr std::string_view only_copy_ending = "-unsaved.game";

} // namespace

AutosaveKind AutosaveFile::kind() const
{
    return path.ends_with(drawings_ending)    ? AutosaveKind::with_drawings
           : path.ends_with(only_copy_ending) ? AutosaveKind::only_copy
                                              : AutosaveKind::without_drawings;
}

AutosaveFolder::AutosaveFolder(std::string folder, std::uint64_t serial)
    : folder_(std::move(folder)), name_start_(fmt::format("{}/autosave-{}-{}-{}-", folder_,
                                                          std::time(nullptr), getpid(), serial))
{
}

void AutosaveFolder::discard(const std::optional<AutosaveFile>& file)
{
    if (file && file->is_unchanged()) {
        remove_file(file->path);
    }
}

bool AutosaveFolder::is_wanted() const { return !is_guest() || !folder_.empty(); }

std::vector<AutosaveFile> AutosaveFolder::list() const
{
    std::vector<AutosaveFile> files;
    for (const FolderItem& item :
         folder_.empty() ? std::vector<FolderItem>{} : list_folder(folder_)) {
        const std::string path = folder_ + '/' + item.name;
        const auto stamp = stamp_of(path);
        if (item.name.starts_with("autosave-") && item.name.ends_with(".game") && stamp) {
            files.push_back({path, *stamp});
        }
    }
    std::ranges::sort(files, [](const AutosaveFile& a, const AutosaveFile& b) {
        return std::tie(a.stamp.modified, a.path) > std::tie(b.stamp.modified, b.path);
    });
    return files;
}

std::optional<std::string> AutosaveFolder::write(const SavedHistory& saved, std::size_t undo_budget,
                                                 std::optional<AutosaveFile>& file,
                                                 const Budget& budget)
{
    if (folder_.empty()) {
        throw Error("neither XDG_STATE_HOME nor HOME is set");
    }
    make_private_folder(folder_);
    // Earlier releases made the folder readable by other users.
    close_folder_to_others(folder_);
    const std::string path =
        claim_name(saved.timeline.has_only_copy() ? AutosaveKind::with_drawings
                                                  : AutosaveKind::without_drawings,
                   file);
    // Cells take up to twice as many bytes in the file as in memory, so more undo than this could
    // not be read back. But allow as much as the file holds already, since that did fit.
    HistoryRoom room{largest_autosave, largest_autosave,
                     std::max<std::size_t>(2 * undo_budget, file ? file->stamp.size : 0),
                     most_undo_without_drawings};
    bool whole = false;
    if (is_guest()) {
        whole = write_for_guest(path, saved, room, budget);
    } else {
        write_game_text(
            path, [&](const ByteSink& sink) { whole = write_history(saved, room, sink, budget); },
            budget);
    }
    // list() sorts by time, and two autosaves may be written within one tick of the file system's
    // clock, so give the file an exact time.
    set_modified_time(path, std::nullopt);
    file = {path, stamp_of(path).value_or(FileStamp{})};
    prune();
    return whole ? std::nullopt
                 : std::optional("the board does not fit in " + size_text(room.unless_drawn) +
                                 ", so only earlier boards are kept");
}

/// Returns the path to write to. If `file` has another game's name or the wrong ending for `kind`,
/// it is renamed first, so that no other game goes on writing to it.
std::string AutosaveFolder::claim_name(AutosaveKind kind, std::optional<AutosaveFile>& file)
{
    if (file && !file->is_unchanged()) {
        file.reset();
    }
    if (file && file->path.starts_with(name_start_) && file->kind() == kind) {
        return file->path;
    }
    std::string path;
    do {
        path = fmt::format("{}{:03}{}", name_start_, ++files_made_,
                           kind == AutosaveKind::with_drawings ? drawings_ending : ".game");
    } while (stamp_of(path));
    if (file && rename_file(file->path, path)) {
        file->path = path;
    }
    return path;
}

/// Writes within a guest's quota, and returns what write_history does. To make room, it first drops
/// all but the drawings from the other autosaves, and then from this one. Only if the new drawings
/// still do not fit are older files with drawings removed.
bool AutosaveFolder::write_for_guest(const std::string& path, const SavedHistory& saved,
                                     HistoryRoom& room, const Budget& budget)
{
    std::vector<AutosaveFile> others = list();
    std::erase_if(others, [&](const AutosaveFile& other) { return other.path == path; });
    std::ranges::reverse(others);
    std::ranges::stable_sort(others, {}, &AutosaveFile::kind);
    const auto free_bytes = [&] {
        return std::max(room_in_player_folder(path), room_for_other_files) - room_for_other_files;
    };
    std::size_t within_reach = free_bytes();
    for (const AutosaveFile& other : others) {
        within_reach += other.stamp.size;
    }
    room.file = room.unless_drawn = guest_limits::file_bytes;
    std::string text;
    const auto encode = [&] {
        text.clear();
        return write_history(
            saved, room, [&](std::string_view lines) { text += lines; }, budget);
    };

    bool whole = encode();
    for (auto other = others.begin(); other != others.end() && text.size() > free_bytes();
         ++other) {
        other->kind() == AutosaveKind::without_drawings ? discard(*other)
                                                        : reduce_to_drawings(*other, budget);
    }
    if (text.size() > free_bytes()) {
        room.unless_drawn = free_bytes();
        whole = encode();
    }
    for (auto other = others.begin();
         other != others.end() && text.size() > free_bytes() && text.size() <= within_reach;
         ++other) {
        remove_file(other->path);
    }
    write_file(path, text, budget);
    return whole;
}

/// Rewrites the file with only its unsaved drawings. It keeps its time, and so its place in list().
void AutosaveFolder::reduce_to_drawings(const AutosaveFile& file, const Budget& budget)
{
    if (file.kind() != AutosaveKind::with_drawings || reduced_.contains(file.path)) {
        return;
    }
    try {
        const auto saved = read_history(file.path, {guest_limits::memory, budget});
        std::string text;
        if (saved) {
            write_history(
                *saved, {.unless_drawn = 0}, [&](std::string_view lines) { text += lines; },
                budget);
        }
        if (saved && std::ssize(text) < file.stamp.size && file.is_unchanged()) {
            write_file(file.path, text, budget);
            set_modified_time(file.path, file.stamp.modified);
        }
    } catch (const Error&) {
        // The file stays as it is, which only costs some room.
    }
    reduced_.insert(file.path);
}

void AutosaveFolder::prune() const
{
    std::map<AutosaveKind, std::size_t> seen;
    for (const AutosaveFile& file : list()) {
        const AutosaveKind kind = file.kind();
        if (++seen[kind] >
            (kind == AutosaveKind::without_drawings ? kept_without_drawings : kept_with_drawings)) {
            discard(file);
        }
    }
}

} // namespace life
