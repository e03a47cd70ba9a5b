#pragma once

#include "life/console/parsing/script.hpp"

#include <span>

namespace life {

/// Rewrites the cells in these words of the line as Q,X,Y, where they have brackets or braces,
/// spaces for commas, or a closing full stop. No character moves, so an error's column is still
/// right for the line as typed.
void tidy_cells(std::string& line, std::span<const Word> words);

} // namespace life
