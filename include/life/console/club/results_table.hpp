#pragma once

#include "life/console/display/page.hpp"
#include "life/game/club/club_results.hpp"

namespace life {

/// For the host: a table of players by tasks on a terminal, and elsewhere CSV. The results must
/// be in the order of all_results.
Page results_page(const std::vector<ClubResult>& results, const Curriculum& curriculum,
                  const DisplayStyle& look);

} // namespace life
