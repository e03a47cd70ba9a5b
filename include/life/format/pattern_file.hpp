#pragma once

#include "life/core/budget.hpp"
#include "life/format/rules/rule_finder.hpp"
#include "life/rule/parser.hpp"
#include "life/world/world.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace life {

/// What a file says about its pattern. This is the file's own text: print it through printable().
struct Notes {
    std::string name;
    std::string author;
    std::vector<std::string> comments;
    /// Whether the player has edited these notes. They then stay with the board however it is
    /// changed.
    bool typed = false;

    friend bool operator==(const Notes&, const Notes&) = default;
};

struct PatternFile {
    World world;
    Notes notes;
    /// False if the file names no rule, so that world.rule is only the default.
    bool has_rule = false;
    /// What the user should know about how the file was read.
    std::vector<std::string> warnings;
    /// Whether the text that it was read from holds other patterns too.
    bool is_one_of_several = false;
};

/// The patterns of an archive, or of a text that holds several.
struct SeveralPatterns {
    /// The archive or the file. A pattern opens as SOURCE/NAME.
    std::string source;
    /// The names of an archive's files, or "1", "2" and so on.
    std::vector<std::string> names;
    bool in_archive = false;
    /// Reads the pattern at this index of `names`. Throws Error if that one is damaged.
    std::function<PatternFile(std::size_t index)> read;
};

struct LibraryEntry;
/// Null outside a club.
using ClubPatterns = std::shared_ptr<const std::vector<LibraryEntry>>;

struct ReadOptions {
    /// The name to use in errors.
    std::string source;
    std::size_t memory_limit = SIZE_MAX;
    /// Runs in place of the file's rule, which then need not be a supported one.
    std::optional<Rule> rule;
    /// Looks up a rule name in the file, if no rule file that comes with the pattern has that name.
    const RuleResolver* rule_names = &installed_rules();
    Budget budget;
    /// Which of several patterns to read: the name of a file in a zip archive, the number of a
    /// pattern in a text, or NAME/NUMBER. May be empty.
    std::string member;
    /// Called if there are several patterns and `member` chooses none. read_pattern then returns an
    /// empty PatternFile. The argument is valid only during the call. Without this callback, a text
    /// gives its first pattern with a warning, and an archive is refused.
    std::function<void(const SeveralPatterns&)> on_several;
    /// For open_pattern, which prefers these to the built-in ones.
    ClubPatterns club;
    /// For open_pattern: the rule of a word that spells cells in several states, but names no rule.
    Rule board_rule;
};

/// Reads any supported format, zipped, gzipped or neither, recognising it by content.
/// Throws Error rather than read part of a file.
PatternFile read_pattern(std::string_view bytes, const ReadOptions& options = {});

/// Whether read_pattern would recognise a format here. The text may still be damaged.
bool looks_like_pattern(std::string_view text);
/// Whether it would recognise one only by the text's layout. A few lines of commands can have such
/// a layout too.
bool only_laid_out_like_pattern(std::string_view text);

/// The extensions that mark a file as a pattern, such as ".rle". Each may be followed by ".gz".
std::vector<std::string_view> pattern_extensions();
/// In lower case: ".rle" for both "a.RLE" and "a.rle.gz". Empty if the file's name has none.
std::string extension_before_gz(std::string_view path);

// See file_format.hpp.
struct FileFormat;
extern const FileFormat rle_format;

struct WriteOptions {
    /// Its `write` must not be null.
    const FileFormat* format = &rle_format;
    bool gzip = false;
    std::size_t memory_limit = SIZE_MAX;
    Budget budget;
    /// For RLE on a bounded grid: keep the position by making the pattern as large as the grid,
    /// instead of by a #CXRLE line.
    bool whole_grid = false;
};

/// The format that a file name's extension asks for, such as ".rle", ".cells" or ".mc.gz".
/// A name without an extension is RLE. Throws Error, listing the extensions, for an unknown one.
WriteOptions format_for(std::string_view path);

struct WrittenPattern {
    std::string bytes;
    /// What the format could not hold: a rule, states, the position, ages.
    std::vector<std::string> warnings;
};

/// Throws Error, promptly, if the result would pass the memory limit.
WrittenPattern write_pattern(const World& world, const Notes& notes,
                             const WriteOptions& options = {});

} // namespace life
