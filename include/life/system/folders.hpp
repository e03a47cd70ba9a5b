#pragma once

#include "life/system/descriptor.hpp"
#include "life/system/files.hpp"

#include <vector>

namespace life {

// These follow symbolic links. A file out of reach, or hidden from a guest, counts as missing.

enum class FileKind { missing, regular, folder, other };

FileKind kind_of_file(const std::string& path);

struct FolderItem {
    std::string name;
    FileKind kind;
};

/// In no order. An empty path is the working folder. A spent budget ends the list early.
std::vector<FolderItem> list_folder(const std::string& path, std::size_t most = SIZE_MAX,
                                    const Budget& budget = {});

/// The device and the inode, which are the same by whatever path a file or folder is reached.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;
std::optional<FileIdentity> identity_of_file(const std::string& path);

/// The first `size` bytes or fewer. Empty unless it is a regular file, so no pipe is drained.
std::string read_file_start(const std::string& path, std::size_t size);

/// Returns false on failure.
bool rename_file(const std::string& path, const std::string& new_path);

// These three ignore failure.
void remove_file(const std::string& path);
void close_folder_to_others(const std::string& path);
/// `time` is in nanoseconds since 1970, or nullopt for the exact present. The time that the kernel
/// itself stamps on a file advances only every few milliseconds.
void set_modified_time(const std::string& path, std::optional<std::int64_t> time);

/// The bytes that the player's folder has left for a file at this path, in place of any that is
/// there. It is 0 if the folder has too many files.
std::size_t room_in_player_folder(const std::string& path);

/// An exclusive lock between processes. Where the file system has no locks, it does nothing.
class FileLock {
public:
    /// Locks a folder, or a file that it creates if need be. Throws Error after waiting 5 seconds,
    /// or Cancelled if the budget is spent before then.
    FileLock(const std::string& path, const Budget& budget);

private:
    Descriptor file_;
};

} // namespace life
