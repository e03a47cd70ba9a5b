#pragma once

#include "life/engine/tile/tile_map.hpp"

#include <atomic>
#include <deque>
#include <span>

namespace life {

/// Tiles that a thread could not wake while it visited a chunk. open_step() wakes them.
struct WakeUp {
    Chunk* chunk;
    /// Slots that belong to other chunks, or have no tile yet.
    Slots slots;
    /// The tiles that changed and have a Rim. The tiles across their seams must wake.
    Slots changed_rims;
};

/// One thread's part of a step. A chunk stays with the thread that last visited it, in whose
/// cache its tiles are.
struct ChunkQueue {
    alignas(64) std::atomic<std::size_t> claimed = 0;
    std::vector<Chunk*> chunks;

    alignas(64) std::vector<Chunk*> next_chunks;
    std::size_t next_tiles = 0;
    std::vector<WakeUp> wake_ups;

    /// A few chunks that no thread has taken yet, or none.
    std::span<Chunk* const> claim();
};

/// Which tiles are awake.
///
/// A tile's future side still holds the result that was computed two steps ago. If its window is
/// the same as it was then, that result is right, so the tile sleeps. A missing tile counts as
/// asleep and empty, and waking it creates it.
class AwakeTiles {
public:
    explicit AwakeTiles(TileMap& map) : map_(map), queues_(1) {}

    /// Forgets every chunk.
    void clear();
    /// Forgets what sleeps: clears the future side, and wakes every tile that has a cell in its
    /// window. The caller must keep those tiles awake for a second step.
    void restart(bool future_is_clear);
    /// Prepares the next step. Throws Error at the memory limit, and then needs restart().
    void open_step();
    /// Spreads the open step over a queue for each thread, each a band of the plane.
    void distribute(unsigned threads);
    /// Frees the tiles that have fallen asleep empty.
    void sweep();

    std::deque<ChunkQueue>& queues() { return queues_; }
    bool all_claimed() const;
    std::size_t awake_tiles() const { return awake_tiles_; }
    std::size_t awake_chunks() const { return awake_chunks_; }

private:
    void wake(Chunk& chunk, Slots slots, ChunkQueue& queue);
    void deliver(const WakeUp& wake_up, ChunkQueue& queue);

    TileMap& map_;
    std::deque<ChunkQueue> queues_;
    /// The chunks that have unswept tiles.
    std::vector<Chunk*> unswept_;
    std::size_t awake_tiles_ = 0;
    std::size_t awake_chunks_ = 0;
};

} // namespace life
