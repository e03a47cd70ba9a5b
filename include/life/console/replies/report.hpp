#pragma once

#include "life/console/session.hpp"

namespace life {

// These number their entries, and make them the session's tour for `visit`.
PlaceList clusters_list(Session& session);
PlaceList top_list(Session& session);
Report make_report(Session& session, const Ending& ending);

/// The report as the line console prints it.
Page report_page(const Report& report, const DisplayStyle& look);

std::string clusters_heading(const ClusterListing& clusters);
/// Says why no cluster is listed.
std::string no_clusters_text(const ClusterListing& clusters);

} // namespace life
