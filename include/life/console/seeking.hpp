#pragma once

#include "life/console/command.hpp"
#include "life/console/parsing/arguments.hpp"

namespace life {

/// The `seek` command.
Command parse_seek(Arguments& arguments);

} // namespace life
