#pragma once

#include "life/console/context.hpp"
#include "life/game/club/board_store.hpp"

namespace life {

/// The players and the boards. Choosing a board joins it.
List who_list(Club& club, const Context& context);

/// "before bob's changes (today 14:05)".
std::string moment_text(const KeptMoment& kept);
List moments_list(const BoardStore& store, const std::vector<KeptMoment>& moments,
                  const std::function<Command(const KeptMoment&)>& command_for,
                  const Context& context);

} // namespace life
