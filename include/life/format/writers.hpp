#pragma once

#include "life/core/error.hpp"
#include "life/format/pattern_file.hpp"

#include <string>
#include <string_view>

namespace life {

// Each writer appends the text of one format.

void write_rle(const World& world, const Notes& notes, const WriteOptions& options,
               std::string& out);
void write_plaintext(const World& world, const Notes& notes, const WriteOptions& options,
                     std::string& out);
void write_life_106(const World& world, const Notes& notes, const WriteOptions& options,
                    std::string& out);
void write_macrocell(const World& world, const Notes& notes, const WriteOptions& options,
                     std::string& out);

/// How a format starts the lines of each kind of note.
struct NotePrefixes {
    std::string_view name;
    std::string_view author;
    std::string_view comment;
};

constexpr NotePrefixes tagged_notes{"#N ", "#O ", "#C "};

/// Whatever the notes hold, each line of them is a comment, short enough for Golly, and printable.
void write_notes(const Notes& notes, const NotePrefixes& prefixes, std::string& out);

std::string_view format_name(Format format);

/// Throws Error if text of this size would pass the limit.
void check_written_size(Wide size, const WriteOptions& options);

} // namespace life
