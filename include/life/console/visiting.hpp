#pragma once

#include "life/console/context.hpp"

namespace life {

/// Makes this the list that `visit` chooses from.
void set_tour(Context& context, Tour tour);

/// Takes the view to the next of the destination's places, or to the whole board if it has none.
void show_next_place(Context& context, Destination& stop);

} // namespace life
