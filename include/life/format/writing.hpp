#pragma once

#include "life/core/error.hpp"
#include "life/format/file_format.hpp"

#include <string>
#include <string_view>

namespace life {

// What the writers of the formats share.

/// How a format starts the lines of each kind of note.
struct NotePrefixes {
    std::string_view name;
    std::string_view author;
    std::string_view comment;
};

constexpr NotePrefixes tagged_notes{"#N ", "#O ", "#C "};
constexpr NotePrefixes labelled_notes{"#D Name: ", "#D Author: ", "#D "};

/// Appends the notes as comment lines that are printable and short enough for Golly, whatever the
/// notes hold.
void write_notes(const Notes& notes, const NotePrefixes& prefixes, std::string& out);

/// A FileFormat::golly_warning for formats that give positions as numbers.
std::string far_position_warning(const World& world, const FileFormat& format);

/// Throws Error if text of this size would pass the limit.
void check_written_size(Wide size, const WriteOptions& options);

} // namespace life
