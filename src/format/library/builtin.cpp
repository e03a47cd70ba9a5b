#include "life/format/library/builtin.hpp"

#include "life/core/text.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace life {
namespace {

struct EmbeddedFile {
    std::string_view key;
    std::string_view text;
};

constexpr EmbeddedFile embedded_files[] = {
#include "data/library.inc"
};

// What moves comes first, since that is what a newcomer opens the library for.
constexpr std::array<std::string_view, 9> library_kinds{"spaceship",  "gun",       "oscillator",
                                                        "methuselah", "puffer",    "still life",
                                                        "eater",      "reflector", "other rule"};

std::optional<std::string_view> tagged_value(std::string_view line, std::string_view tag)
{
    return line.starts_with(tag) ? std::optional(trimmed(line.substr(tag.size()))) : std::nullopt;
}

BuiltinPattern parse_embedded(const EmbeddedFile& file)
{
    BuiltinPattern pattern{.entry = {.key = std::string(file.key)}};
    for (const std::string_view line : split(file.text, '\n')) {
        if (const auto kind = tagged_value(line, "#C kind:")) {
            pattern.entry.kind = *kind;
        } else if (const auto claim = tagged_value(line, "#C claim:")) {
            pattern.claim = *claim;
        } else if (const auto aliases = tagged_value(line, "#C aliases:")) {
            for (const std::string_view alias : split(*aliases, ',')) {
                pattern.entry.aliases.emplace_back(trimmed(alias));
            }
        } else {
            if (const auto title = tagged_value(line, "#N")) {
                pattern.entry.title = *title;
            } else if (const auto summary = tagged_value(line, "#C")) {
                pattern.entry.summary = *summary;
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
    const Rect centred =
        Rect::centred(static_cast<Coord>(box.width()), static_cast<Coord>(box.height()));
    const std::string position =
        "#CXRLE Pos=" + std::to_string(centred.left) + ',' + std::to_string(centred.top) + '\n';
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
