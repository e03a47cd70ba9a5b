#pragma once

#include "life/analysis/reactions/fate.hpp"

#include <map>
#include <mutex>

namespace life {

/// It takes a two-state Life-like rule, without B0 or mutation.
bool can_name_reactions(const World& world);

/// A world at one time.
struct FutureLook {
    Cells cells;
    /// Sorted. Only for a world where can_name_reactions.
    std::vector<Island> islands;
};

/// What a world does if it is left alone, worked out when first asked. Threads may share it.
/// A question throws Cancelled if the budget runs out, and can then be asked again.
class UndisturbedFuture {
public:
    UndisturbedFuture(World world, const EngineOptions& options)
        : start_(std::move(world)), options_(options)
    {
    }

    const World& start() const { return start_; }
    /// Null if the world grows too large, or is too much work, to be run for that long.
    const FutureLook* at(std::uint64_t time, const Budget& budget);
    /// Only for a world where can_name_reactions.
    const Fate& fate(const Budget& budget);

private:
    std::optional<FutureLook> work_out(std::uint64_t time, const Budget& budget) const;

    World start_;
    EngineOptions options_;
    std::mutex lock_;
    std::map<std::uint64_t, std::optional<FutureLook>> looks_;
    /// It holds the fate's orbits.
    std::optional<OrbitCache> orbits_;
    std::optional<Fate> fate_;
};

} // namespace life
