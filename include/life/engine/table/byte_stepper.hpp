#pragma once

#include "life/engine/table/tile_visit.hpp"
#include "life/system/thread_pool.hpp"

namespace life {

/// Takes byte tiles through one generation after another.
///
/// A step overwrites the side that holds the previous generation. If a row's neighbourhood is the
/// same as two generations ago, that side already has its result, so the row sleeps.
class ByteStepper {
public:
    ByteStepper(ByteTiles& tiles, unsigned threads) : tiles_(tiles), pool_(threads) {}

    /// Call this when the tiles are reset, and then load() each square.
    void reset();
    void load(Point index, const ByteSquare& square);

    /// Wakes the rows that the next step needs, if it has not yet, and gives their number. Throws
    /// Error if their tiles do not fit the memory limit; it may then be called again.
    std::size_t open_step();
    /// False if the budget stopped it. The next call then goes on from there.
    bool work(const TreeKernel& kernel, const Budget& budget);
    void close_step();

    /// The side that holds the present generation.
    int present() const { return present_; }
    bool was_helped() const { return was_helped_; }

private:
    /// The places in `awake_` that one thread begins with.
    struct alignas(64) TileShare {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    void wake_around(ByteTile& tile);
    void wake(ByteTile* tile, RowSet rows);

    ByteTiles& tiles_;
    /// The tiles computed in the last step, whose changes have yet to wake their neighbours.
    std::vector<ByteTile*> visited_;
    std::vector<ByteTile*> awake_;
    std::size_t awake_rows_ = 0;
    int present_ = 0;
    bool first_step_ = true;
    std::vector<TileVisitor> visitors_;
    std::vector<TileShare> shares_;
    std::atomic<bool> was_helped_ = false;
    ThreadPool pool_;
};

} // namespace life
