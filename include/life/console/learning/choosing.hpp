#pragma once

#include "life/console/context.hpp"

namespace life {

/// By its number in the list, its name or its title, and otherwise by path. Throws Error.
ExercisePtr find_exercise(ExerciseKind kind, const std::string& wanted, Context& context);

/// As Tutor::open, but in another tab if this one's board is shared.
void open_exercise(ChangeContext& context, const ExercisePtr& exercise, bool again = false);

/// Says why any of the club's files were left out.
void warn_of_club_files(Context& context);

} // namespace life
