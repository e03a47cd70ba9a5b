#pragma once

#include "life/engine/kernel/tile_kernel.hpp"
#include "life/engine/tile/agenda.hpp"
#include "life/engine/tile/crew.hpp"

namespace life {

/// Visits the awake tiles, on as many threads as pay. It writes only the future side, so a step
/// can be left at any point, and later taken up again or dropped.
class Stepper {
public:
    Stepper(TileMap& map, const TileKernel& kernel, Crew& crew)
        : map_(map), kernel_(kernel), crew_(crew), agenda_(map)
    {
    }

    /// Call when the map has been filled anew.
    void reset();
    /// Drops the step in progress and what is known about sleep, which holds for one stride only.
    void restart(int stride);
    /// The generations in a step, or 0 if a restart is needed.
    int stride() const { return stride_; }

    /// Starts a step, unless one is in progress. Throws Error at the memory limit.
    void open_step();
    /// Does a millisecond or so of the step, and gives whether it is complete.
    bool work(const Step& step);
    /// Makes the future the present.
    void close_step();

    std::size_t awake_tiles() const { return agenda_.awake_tiles(); }

private:
    unsigned members_that_pay();
    void work_as(unsigned member, const Step& step);
    void visit_chunk(Chunk& chunk, const Step& step, Share& share) const;
    Slots visit_rim(const Chunk& chunk, int slot, const Step& step) const;

    TileMap& map_;
    TileKernel kernel_;
    Crew& crew_;
    Agenda agenda_;

    int stride_ = 0;
    bool future_is_clear_ = true;
    bool step_open_ = false;
    std::uint64_t steps_since_restart_ = 0;
    /// Boards visited in steps that were large enough to share.
    std::uint64_t shareable_work_ = 0;
};

} // namespace life
