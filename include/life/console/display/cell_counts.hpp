#pragma once

#include "life/console/display/picture.hpp"
#include "life/render/forecast.hpp"

namespace life {

/// 'b' for a birth, 'd' for a death, and otherwise a space. A '+' would make 3 read as "3 or more".
char32_t change_sign(CellForecast::Change change);
/// The colour for a birth or a death.
Colour change_colour(CellForecast::Change change, const DisplayStyle& look);

/// The mark of a dying cell while counts show. Its usual mark could pass for a change_sign.
Mark decay_among_counts(const DisplayStyle& look);

/// One line that says what the digits and letters mean.
Line counts_legend(const DisplayStyle& look);

/// The same style, with counts turned off if the rule has no forecast.
DisplayStyle suited_to(const Rule& rule, DisplayStyle look);
/// Replaces counts_legend under a rule that has no forecast.
Line no_counts_note(const DisplayStyle& look);

} // namespace life
