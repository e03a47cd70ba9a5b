#pragma once

#include "life/engine/kernel/tile_kernel.hpp"
#include "life/engine/tile/awake_tiles.hpp"
#include "life/system/thread_pool.hpp"

namespace life {

/// Visits the awake tiles, on as many threads as are useful. It writes only the future side, so a
/// step can be left at any point, and later taken up again or dropped.
class Stepper {
public:
    Stepper(TileMap& map, const TileKernel& kernel, ThreadPool& pool, std::size_t memory_limit);

    /// Call whenever the map is loaded.
    void reset(const KernelPlan& plan);
    /// Drops the step in progress and what is known about sleep, which holds for one stride only.
    void restart(int stride);
    /// The generations in a step, or 0 if a restart is needed.
    int stride() const { return stride_; }

    /// Starts a step, unless one is in progress. Throws Error at the memory limit.
    void open_step();
    /// Does a millisecond or so of the step, and gives whether it is complete.
    bool work(const TileStep& step);
    /// Makes the future the present.
    void close_step();

    std::size_t awake_tiles() const { return awake_.awake_tiles(); }

    /// Whether a thread other than the caller's has visited a tile.
    bool was_helped() const { return was_helped_; }
    /// How many visits found their result in a WindowMemo, among the threads now in use.
    std::uint64_t remembered_visits() const;

private:
    unsigned useful_threads();
    void make_memos(std::size_t threads);
    void work_as(unsigned thread, const TileStep& step);
    void visit_chunk(Chunk& chunk, const TileStep& step, ChunkQueue& queue, WindowMemo& memo) const;
    Slots visit_rim(const Chunk& chunk, int slot, const TileStep& step) const;

    TileMap& map_;
    TileKernel kernel_;
    ThreadPool& pool_;
    AwakeTiles awake_;
    /// One for each thread.
    std::deque<WindowMemo> memos_;
    /// The memory limit for all of the memos together.
    std::size_t memo_bytes_;

    int stride_ = 0;
    bool future_is_clear_ = true;
    bool step_open_ = false;
    std::uint64_t steps_since_restart_ = 0;
    /// The work of a visit to a tile, in boards under B3/S23.
    std::size_t tile_work_ = 1;
    /// Boards visited in steps that were large enough to share.
    std::uint64_t shareable_work_ = 0;
    std::atomic<bool> was_helped_ = false;
};

} // namespace life
