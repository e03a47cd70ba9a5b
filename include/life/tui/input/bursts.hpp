#pragma once

#include "life/tui/terminal/input/event.hpp"

namespace life {

/// Takes a burst of text for a paste if it is a pattern of several lines, or the path of a file.
BurstTests pattern_and_path_tests();

} // namespace life
