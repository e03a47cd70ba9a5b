#pragma once

#include "life/analysis/reactions/seek.hpp"
#include "life/console/display/page.hpp"

namespace life {

/// "the glider is eaten", "2 blocks and a glider at 148", "up to generation 900: no contact".
std::string reaction_text(const Reaction& reaction, const World& board);

/// Each outcome shows the `place` line that gives it, in which `pattern` names the piece. `land`
/// makes the action for choosing it.
Page seek_page(const SeekResult& result, const World& board, std::string_view pattern,
               const std::function<Action(const Piece&)>& land, const DisplayStyle& look);

} // namespace life
