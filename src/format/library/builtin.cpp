#include "life/format/library/builtin.hpp"

#include "life/format/text/lines.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <map>

namespace life {
namespace {

constexpr EmbeddedFile embedded_files[] = {
#include "data/library.inc"
};

// What moves comes first, since that is what a newcomer opens the library for.
constexpr std::array<std::string_view, 10> library_kinds{
    "spaceship",  "gun",   "oscillator", "methuselah", "puffer",
    "still life", "eater", "reflector",  "conduit",    "other rule"};

BuiltinPattern parse_embedded(const EmbeddedFile& file)
{
    BuiltinPattern pattern{.entry = {.key = std::string(file.name)}};
    for (const std::string_view line : split(file.text, '\n')) {
        if (std::string_view rest = line; take_prefix(rest, "#c kind:")) {
            pattern.entry.kind = trimmed(rest);
        } else if (take_prefix(rest, "#c claim:")) {
            pattern.claim = trimmed(rest);
        } else if (take_prefix(rest, "#c aliases:")) {
            pattern.entry.aliases = strings_of(split(rest, ','), trimmed);
        } else {
            if (take_prefix(rest, "#n")) {
                pattern.entry.title = trimmed(rest);
            } else if (take_prefix(rest, "#c")) {
                pattern.entry.summary = trimmed(rest);
            }
            pattern.rle.append(line).push_back('\n');
        }
    }
    return pattern;
}

/// Reads just the cells. It replaces the header, since compiling the rule file that a pattern names
/// would slow every start.
Cells embedded_cells(const std::string& rle)
{
    static const ReadOptions any_state{.rule = parse_rule("/2/256")};
    const std::size_t header_end = rle.find('\n', rle.find("\nx = ") + 1);
    return read_pattern("x = 0, y = 0" + rle.substr(header_end), any_state).world.cells;
}

std::vector<BuiltinPattern> parse_embedded_files()
{
    // By kind, and then by population. Ties stay in the order of embedded_files.
    std::multimap<std::pair<const std::string_view*, Count>, BuiltinPattern> ranked;
    for (const EmbeddedFile& file : embedded_files) {
        BuiltinPattern pattern = parse_embedded(file);
        const std::pair rank(std::ranges::find(library_kinds, pattern.entry.kind),
                             embedded_cells(pattern.rle).population());
        ranked.emplace(rank, std::move(pattern));
    }
    std::vector<BuiltinPattern> sorted;
    for (auto& [rank, pattern] : ranked) {
        sorted.push_back(std::move(pattern));
    }
    return sorted;
}

} // namespace

PatternFile BuiltinPattern::read(const ReadOptions& options) const
{
    // The position goes into the text, so that the reader checks the centred cells against a
    // bounded grid.
    const Rect box = *embedded_cells(rle).bounds();
    const std::string position =
        fmt::format("#CXRLE Pos=-{},-{}\n", box.width() / 2, box.height() / 2);
    ReadOptions built_in = options;
    built_in.rule_names = &built_in_rule_names();
    return read_pattern(position + rle, built_in);
}

const std::vector<BuiltinPattern>& builtin_library()
{
    static const std::vector<BuiltinPattern> library = parse_embedded_files();
    return library;
}

const BuiltinPattern* find_builtin(std::string_view name)
{
    const std::string wanted = folded_name(name);
    const auto is_wanted = [&](const std::string& known) { return folded_name(known) == wanted; };
    for (const BuiltinPattern& pattern : builtin_library()) {
        const LibraryEntry& entry = pattern.entry;
        if (is_wanted(entry.key) || is_wanted(entry.title) ||
            std::ranges::any_of(entry.aliases, is_wanted)) {
            return &pattern;
        }
    }
    return nullptr;
}

std::vector<LibraryEntry> builtin_patterns()
{
    std::vector<LibraryEntry> entries;
    for (const BuiltinPattern& pattern : builtin_library()) {
        entries.push_back(pattern.entry);
    }
    return entries;
}

} // namespace life
