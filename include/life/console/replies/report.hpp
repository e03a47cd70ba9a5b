#pragma once

#include "life/console/session.hpp"

// These number their entries, and make them the session's tour for `visit`.

namespace life {

Reply clusters_reply(Session& session);
Reply top_reply(Session& session);
Reply report_reply(Session& session, const Ending& ending);

/// One sentence: "The board repeats every 2 generations."
std::string ending_text(const Ending& ending);

} // namespace life
