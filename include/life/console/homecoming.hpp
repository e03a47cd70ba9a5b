#pragma once

#include "life/console/context.hpp"

namespace life {

/// Where a returning player left off, as lines of which each has a command. It has no blocks for a
/// newcomer.
Page homecoming_page(ChangeContext& context);

/// For when a person quits. The tab returns to the player's own board, so that `resume` opens that,
/// and the progress notes what they were doing.
void take_leave(ChangeContext& context);

} // namespace life
