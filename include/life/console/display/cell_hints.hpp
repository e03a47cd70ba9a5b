#pragma once

#include "life/console/display/picture.hpp"
#include "life/render/forecast.hpp"

namespace life {

/// '+' for a birth, '-' for a death, and otherwise a space.
char32_t change_sign(CellForecast::Change change);
/// The colour for a birth or a death.
Colour change_colour(CellForecast::Change change, const DisplayStyle& look);

/// The mark of a dying cell while hints show. Its usual mark could pass for a hint's sign.
Mark decay_among_hints(const DisplayStyle& look);

/// One line that says what the digits and signs mean.
Line hints_legend(const DisplayStyle& look);

/// The same style, with hints turned off if the rule has no forecast.
DisplayStyle suited_to(const Rule& rule, DisplayStyle look);
/// Replaces hints_legend under a rule that has no forecast.
Line no_hints_note(const DisplayStyle& look);

} // namespace life
