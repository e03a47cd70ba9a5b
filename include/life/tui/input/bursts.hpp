#pragma once

#include "life/tui/terminal/input/event.hpp"

namespace life {

/// These count a burst of keys as a paste if it is a pattern of several lines, or a file's path.
BurstTests pattern_and_path_tests();

} // namespace life
