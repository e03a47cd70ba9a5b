#pragma once

#include "life/format/library/library.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace life {

/// One file of data/library. Its header looks like this; #O and the aliases are optional.
///
///     #N Glider
///     #O Richard Guy
///     #C One sentence about it.
///     #C kind: spaceship
///     #C aliases: one-name, another
///     #C claim: moves 1 1 every 4
///
/// test/format/library_claims_test.cpp lists the forms of claim, and runs each one.
struct BuiltinPattern {
    LibraryEntry entry;
    std::string claim;
    /// The file without its kind, aliases and claim.
    std::string rle;

    /// Reads the pattern, centred on the origin.
    PatternFile read(const ReadOptions& options = {}) const;
};

/// Grouped by kind, with the smallest of each kind first.
const std::vector<BuiltinPattern>& builtin_library();

/// By key, title or alias, whatever its case, spaces and punctuation. Null if there is none.
const BuiltinPattern* find_builtin(std::string_view name);

} // namespace life
