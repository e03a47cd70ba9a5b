#pragma once

#include "life/format/recognition.hpp"

namespace life {

/// The text of each pattern in a log, a post or several files joined, in order. `whole` is what
/// the text was recognised as. Where there is only one pattern, the result may be empty.
std::vector<std::string_view> split_patterns(const CleanText& clean, const EmbeddedRules& rules,
                                             const RecognisedText& whole, const Budget& budget);

/// The patterns that mark their own start or end: RLE, and those that open with a signature such
/// as "#Life 1.06" or "!Name:". Anything may stand between them.
std::vector<std::string_view> marked_patterns(std::string_view text, const Budget& budget);

/// The pictures or lists of cells that stand under headings, if there are several.
std::vector<std::string_view> headed_patterns(std::string_view text, const Budget& budget);

} // namespace life
