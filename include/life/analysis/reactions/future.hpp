#pragma once

#include "life/analysis/reactions/fate.hpp"

#include <map>
#include <mutex>

namespace life {

/// Whether the world has a two-state Life-like rule, without B0 or mutation.
bool can_name_reactions(const World& world);

/// What an UndisturbedFuture holds at one time.
struct FutureLook {
    Cells cells;
    /// Sorted. Empty unless can_name_reactions holds for the world.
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
    /// can_name_reactions must hold for the world.
    const Fate& fate(const Budget& budget);

private:
    std::optional<FutureLook> work_out(std::uint64_t time, const Budget& budget) const;

    World start_;
    EngineOptions options_;
    std::mutex lock_;
    std::map<std::uint64_t, std::optional<FutureLook>> looks_;
    /// Owns the orbits that fate_ points to.
    std::optional<OrbitCache> orbits_;
    std::optional<Fate> fate_;
};

} // namespace life
