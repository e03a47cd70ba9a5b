#pragma once

#include "life/analysis/reactions/seek.hpp"
#include "life/console/reply.hpp"

namespace life {

/// "the glider is eaten", "2 blocks and a glider at 148", "up to generation 900: no contact".
std::string reaction_text(const Reaction& reaction, const World& board);

/// The `place` line that puts a form where it is. `pattern` is the word that names it.
std::string place_line(const PatternForm& form, std::string_view pattern, const DisplayStyle& look);

/// `patterns` has the word for each of the request's pieces. `land` makes the action for choosing
/// a placement.
List seek_list(const SeekResult& result, const SeekRequest& request,
               const std::vector<std::string>& patterns,
               const std::function<Action(const Piece&)>& land, const DisplayStyle& look);

} // namespace life
