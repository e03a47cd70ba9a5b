#include "life/format/writing.hpp"

#include "life/core/text.hpp"
#include "life/format/text/limits.hpp"

#include <fmt/format.h>

namespace life {
namespace {

/// In characters. Golly splits a line after 10,000 bytes, and would read the rest as cells.
constexpr std::size_t longest_note_line = 2000;

void write_note(std::string_view note, std::string_view prefix, std::string_view later_prefix,
                std::string& out)
{
    for (std::string_view line : split(note, '\n')) {
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        for (const std::string& part : wrapped(printable(line), longest_note_line)) {
            out += prefix;
            out += part;
            out.erase(out.find_last_not_of(' ') + 1);
            out += '\n';
            prefix = later_prefix;
        }
    }
}

} // namespace

void write_notes(const Notes& notes, const NotePrefixes& prefixes, std::string& out)
{
    if (!notes.name.empty()) {
        write_note(notes.name, prefixes.name, prefixes.comment, out);
    }
    if (!notes.author.empty()) {
        write_note(notes.author, prefixes.author, prefixes.comment, out);
    }
    for (const std::string& comment : notes.comments) {
        write_note(comment, prefixes.comment, prefixes.comment, out);
    }
}

std::string far_position_warning(const World& world, const FileFormat& format)
{
    constexpr Coord golly_reach = 1'000'000'000;
    if (Rect{}.grown(golly_reach).contains(world.bounds().value_or(Rect{}))) {
        return "";
    }
    return fmt::format(
        "Golly ignores or misreads a position beyond 10^9 in {}; use macrocell (.mc)", format.name);
}

void check_written_size(Wide size, const WriteOptions& options)
{
    const std::size_t limit = text_limit(options.memory_limit);
    if (size <= limit) {
        return;
    }
    throw Error(
        fmt::format("the pattern is too large to write as {}: it would pass {}, {}{}",
                    options.format->name, size_text(limit),
                    limit == max_text_size ? "the limit for one file" : "half of the memory limit",
                    options.format == &macrocell_format ? "" : "; try macrocell (.mc)"));
}

} // namespace life
