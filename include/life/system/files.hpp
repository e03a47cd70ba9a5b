#pragma once

#include "life/core/budget.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace life {

// These throw Error with the system's reason, and Cancelled once the budget is spent, even while
// they wait for the other end of a pipe. A guest is refused all but the player's own folder.

/// The whole of a file, or of standard input for "-". It is refused as soon as there is more than
/// `limit` bytes.
std::string read_file(const std::string& path, std::size_t limit = SIZE_MAX,
                      const Budget& budget = {});

/// Replaces the file in one step, keeping its owner, group, permissions, ACL and other extended
/// attributes, and following a symbolic link. After a failure the old file is whole. If this user
/// may not give a new file all of those, the finished bytes are copied into the old file instead,
/// and only a crash or a failing disk can damage it. A device or a pipe is written to as it is.
void write_file(const std::string& path, std::string_view bytes, const Budget& budget = {});

/// Throws the Error that write_file would give a guest. Call it before making the bytes.
void check_may_write(const std::string& path);

using ByteSink = std::function<void(std::string_view)>;
/// As write_file, for a file too large for memory: `produce` gives the sink a piece at a time.
void write_file_in_pieces(const std::string& path,
                          const std::function<void(const ByteSink&)>& produce,
                          const Budget& budget = {});

/// Makes the folder, and any missing above it, for this user alone.
void make_private_folder(const std::string& path);

/// Changes when a file is rewritten or replaced.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    /// Nanoseconds since 1970.
    std::int64_t modified = 0;

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Nothing unless a regular file is there.
std::optional<FileStamp> stamp_of(const std::string& path);

} // namespace life
