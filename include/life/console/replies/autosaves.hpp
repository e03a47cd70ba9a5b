#pragma once

#include "life/console/context.hpp"

namespace life {

/// Shows pictures of the other autosaves, and says which one is open.
void present_resumed(ChangeContext& context, const std::vector<AutosaveFile>& files,
                     std::size_t opened);

} // namespace life
