#pragma once

#include "life/format/pattern_file.hpp"

#include <optional>
#include <string>
#include <vector>

namespace life {

/// A pattern that can be opened by name.
struct LibraryEntry {
    /// What to type: "gosper-glider-gun", or a path for an entry that is a file.
    std::string key;
    std::string title;
    /// "still life", "gun" and so on; for a file, its folder.
    std::string kind;
    /// One sentence. Empty for a file.
    std::string summary;
    /// Other names that open it.
    std::vector<std::string> aliases;
    /// The file itself, for one of a club's.
    std::shared_ptr<const std::string> bytes;
};

/// The built-in patterns, in the order in which to show them.
std::vector<LibraryEntry> builtin_patterns();

/// The pattern files in the folders of LIFE_PATH, then in Golly's collection if it is installed.
/// To stay quick when a folder turns out to be a whole disk, this looks 8 levels down and at 20,000
/// names under each. A spent budget ends the list early.
std::vector<LibraryEntry> installed_patterns(const Budget& budget = {});

/// Like installed_patterns, but only the folders of LIFE_PATH.
std::vector<LibraryEntry> own_patterns(const Budget& budget = {});

/// Lists a pattern once where a folder has it in several formats, preferring RLE.
std::vector<LibraryEntry> in_one_format(std::vector<LibraryEntry> installed);

/// The entries that hold every word of the query, best match first.
std::vector<LibraryEntry> search_library(const std::vector<LibraryEntry>& entries,
                                         std::string_view query);

/// The club's, built-in and installed entries that match. An empty query gives the first two kinds.
std::vector<LibraryEntry> library_matches(std::string_view query, const ClubPatterns& club = {});

/// Opens whatever a user may give as PATTERN: a file, "-", a built-in name (forgiving case, spaces
/// and hyphens), a file name in a library folder, an apgcode, or RLE text ending in '!'.
/// ARCHIVE.zip/MEMBER is a file in an archive, and FILE/N one of several patterns in a file. An
/// existing file comes before a name. A leading "~/" is the home folder. Throws Error, suggesting
/// near names, if it is none of these.
PatternFile open_pattern(const std::string& name, ReadOptions options = {});

} // namespace life
