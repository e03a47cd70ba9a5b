#pragma once

#include "life/analysis/growth/growth.hpp"

namespace life {

/// What a soup leaves.
struct SoupCensus {
    /// One for each object. They are valid until their runner takes another soup.
    std::vector<const std::string*> apgcodes;
    /// A generation by which it had settled. Nothing if it grows for ever.
    std::optional<std::uint64_t> settled_by;
};

/// Takes the census of one small soup after another, on one thread. It need not know when a soup
/// settled, which makes it much quicker than take_census.
class SoupRunner {
public:
    SoupRunner(const Rule& rule, EngineOptions options, const Budget& budget);

    /// Nothing if it neither settles nor grows regularly. Throws Cancelled if the budget runs out.
    std::optional<SoupCensus> run(const Pattern& soup);

private:
    std::optional<Ash> settle_quickly(Simulation& simulation);
    std::optional<Ash> settle_by_doubling(Simulation& simulation);

    World world_;
    EngineOptions options_;
    Budget budget_;
    std::shared_ptr<Engine> engine_;
    OrbitCache orbits_;
    /// Those of the latest soup. Its SoupCensus points at their apgcodes.
    std::vector<SeparateObject> objects_;
};

} // namespace life
