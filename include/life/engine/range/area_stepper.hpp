#pragma once

#include "life/engine/range/range_board.hpp"
#include "life/engine/range/sum_kernel.hpp"

#include <span>

namespace life {

/// A range rule, made ready for stepping.
struct RangePlan {
    RangePlan(const RangeRule& rule, Target target);

    SumKernel* kernel;
    SumPlan sums;
    /// For even generations and for odd ones.
    std::array<SumTest, 2> tests;
    int states;
    /// The two tests differ, so a cell that one leaves alone may still change.
    bool alternates;
    /// How far outside the bounds of some live cells they can cause a birth.
    int spread;

    /// Roughly the scratch memory for stepping an area of this size.
    std::size_t working_bytes(const Rect& area) const;
};

/// Works out the next generation of rectangles of a board, which it leaves as it is. One thread
/// uses it at a time.
class alignas(64) AreaStepper {
public:
    struct TileUpdate {
        Point index;
        RangeBoard::RangeTile tile;
        /// Around the cells that changed.
        Rect changed;
    };

    /// Adds an update for each tile that changes. The areas of a generation must share no tile.
    /// False if it was cancelled first.
    bool step(const RangeBoard& board, const RangePlan& plan, bool odd_generation, Rect area,
              const Budget& budget);

    std::span<TileUpdate> updates() { return std::span(updates_).first(update_count_); }
    /// Keeps their memory for reuse.
    void forget_updates() { update_count_ = 0; }

private:
    /// The occupied part of a tile, and the offset at which the area sees it.
    struct SeenCells {
        const Bitmap* live;
        Rect part;
        Point offset;
    };

    void fill_window(const Rect& cells);
    void update_tile(const RangeBoard& board, const RangePlan& plan, const Rect& area,
                     const Rect& part);

    std::vector<SeenCells> seen_;
    SumWindow window_;
    std::vector<TileUpdate> updates_;
    std::size_t update_count_ = 0;
};

} // namespace life
