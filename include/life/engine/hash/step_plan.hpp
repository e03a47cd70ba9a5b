#pragma once

#include <cstdint>

namespace life::hashlife {

/// One pass of the solver.
struct StepPlan {
    /// How many generations before the present it starts: 0, or the length of the last step.
    std::uint64_t back;
    std::uint64_t length;

    std::uint64_t gain() const { return length - back; }
};

/// Plans the next step of a run that has `left` generations to go. It gains at most `stride`, a
/// power of two. `last_step` is the last step's length, or 0 if the cells from before it are gone.
///
/// A remembered result is for a power of two, and is mostly useful again only at generations that
/// are multiples of it. A step that starts at one is "in phase". So a long step starts in phase, if
/// need be from the cells before the last step.
StepPlan plan_step(std::uint64_t generation, std::uint64_t left, std::uint64_t stride,
                   std::uint64_t last_step);

} // namespace life::hashlife
