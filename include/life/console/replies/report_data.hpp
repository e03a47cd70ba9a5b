#pragma once

#include "life/analysis/clusters/clusters.hpp"
#include "life/console/replies/ending.hpp"

namespace life {

struct ListedCluster {
    Cluster cluster;
    /// Empty if it has none.
    std::string name;
    /// The board with nothing else on it.
    World alone;
};

struct ClusterListing {
    std::vector<ListedCluster> largest;
    std::size_t count = 0;
    /// Only for JSON, since there may be millions.
    std::vector<Cluster> all;
    /// Why they were not counted, if they were not.
    std::string refusal;
};

/// How a game has gone. For `visit`, its clusters are numbered from 1, and then its boards.
struct Report {
    Ending ending;
    Remains remains;
    Count generation;
    Count population;
    ClusterListing clusters;
    std::vector<FullBoard> fullest;
    Records records;
};

} // namespace life
