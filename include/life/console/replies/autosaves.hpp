#pragma once

#include "life/console/context.hpp"

namespace life {

/// Nothing for a file that is damaged, or too large to open for a picture.
std::optional<World> world_for_picture(const AutosaveFile& file, const Budget& budget);

/// Shows pictures of the other autosaves, and says which one is open.
void present_resumed(ChangeContext& context, const std::vector<AutosaveFile>& files,
                     std::size_t opened);

} // namespace life
