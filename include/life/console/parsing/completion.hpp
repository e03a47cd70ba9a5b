#pragma once

#include <string>
#include <vector>

namespace life {

struct Completion {
    /// The line, as far as the candidates agree.
    std::string line;
    /// Where there is more than one way to go on.
    std::vector<std::string> candidates;
};

/// Completes the last word: a command, a keyword, an option, a library name or a path.
Completion complete(const std::string& line, bool in_club = false);

} // namespace life
