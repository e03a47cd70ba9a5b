#pragma once

#include "life/console/context.hpp"
#include "life/game/club/club_results.hpp"

namespace life {

/// Records the effort in the club, if there is one and it offers this task. After a score, the
/// attempt's feedback goes on to say how that stands. A fault is only a warning.
void tell_club(Context& context, Attempt& attempt, const Effort& effort);

/// Everybody's best at a task, or without one, how many tasks each has solved.
Page scores_page(Club& club, const std::optional<TaskKey>& task, const DisplayStyle& look);

} // namespace life
