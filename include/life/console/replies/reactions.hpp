#pragma once

#include "life/analysis/reactions/seek.hpp"
#include "life/console/display/page.hpp"

namespace life {

/// "the glider is eaten", "2 blocks and a glider at 148", "up to generation 900: no contact".
std::string reaction_text(const Reaction& reaction, const World& board);

/// Each outcome leads to the `place` line that gives it. `pattern` is the piece as place takes it.
Page seek_page(const SeekResult& result, const World& board, std::string_view pattern,
               const DisplayStyle& look);

} // namespace life
