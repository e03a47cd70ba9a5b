#pragma once

#include "life/console/context.hpp"

namespace life {

/// Looks for new objects in the runs that are waiting, and tells a person of them. It gives up
/// without a word if it is cancelled or short of memory.
void collect_objects(Context& context);

void show_collection(QueryContext& context);

} // namespace life
