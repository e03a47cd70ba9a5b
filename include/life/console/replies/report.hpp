#pragma once

#include "life/console/context.hpp"

namespace life {

// These number their entries, and make them the list that `visit` chooses from.
List clusters_list(Context& context);
List top_list(Context& context);
Report make_report(Context& context, const Ending& ending);

/// The report as the line console prints it.
Page report_page(const Report& report, const DisplayStyle& look);

std::string clusters_heading(const ClusterListing& clusters);
/// Says why no cluster is listed.
std::string no_clusters_text(const ClusterListing& clusters);

} // namespace life
