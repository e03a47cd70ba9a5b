#pragma once

#include "life/core/budget.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct archive;
struct archive_entry;

namespace life {

bool is_zip(std::string_view bytes);

/// Reads a zip archive from memory. Nothing is unpacked to disk.
class ZipArchive {
public:
    struct Member {
        /// The path within the archive, made printable. It is never used as a path on disk.
        std::string name;
        /// The inflated size that the archive claims.
        std::uint64_t size = 0;
        bool encrypted = false;
        /// How many members come before it.
        std::size_t index = 0;
    };

    /// The bytes must outlive this. Throws Error if they are damaged.
    ZipArchive(std::string_view bytes, const Budget& budget);

    const std::vector<Member>& members() const { return members_; }
    /// The member's content. Throws Error if it is damaged, or inflates past `limit` bytes.
    std::string inflated(const Member& member, std::size_t limit);

private:
    void rewind();
    /// Moves on to the next member. Null after the last.
    archive_entry* next_entry();

    std::string_view bytes_;
    Budget budget_;
    std::unique_ptr<archive, int (*)(archive*)> reader_;
    /// How many headers `reader_` has read. It only goes forwards, so an earlier member needs
    /// rewind().
    std::size_t entries_read_ = 0;
    std::vector<Member> members_;
};

} // namespace life
