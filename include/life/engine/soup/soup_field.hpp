#pragma once

#include "life/core/pattern/pattern.hpp"
#include "life/engine/soup/field_kernel.hpp"
#include "life/rule/rule.hpp"

#include <span>

namespace life {

/// A place that is live in some phase of an oscillator or a still life.
struct TrailCell {
    Point place;
    bool live_now;
};

/// A few hundred cells each way of the unbounded plane, for running one small pattern after
/// another. It is no Engine: it takes only steps of four generations, and gives up at its edge.
/// Cells whose period divides four sleep. Places are measured from the field's top-left.
class SoupField {
public:
    /// The most steps for one call of advance().
    static constexpr int most_steps = 8;

    /// The middle of a strip, in which a small soup then starts.
    static constexpr Point middle{(strip_count + 1) * strip_width / 2, band_count* band_height / 2};

    /// It runs Life-like rules with two states and a dead background, given vectors.
    static bool can_run(const Rule& rule, Target target);

    SoupField(const Rule& rule, Target target);

    /// Replaces the cells with these, moved to lie around `centre`.
    void load(const Pattern& cells, Point centre);
    /// Flips the cells of one row. Bit i, below strip_width, is i places east of `start`.
    void flip(Point start, std::uint32_t bits);

    /// Stops early after a change in or near a watched area. Gives the steps taken, which are
    /// fewer too if all falls asleep.
    int advance(int steps);
    /// The area must be more than eight cells each way.
    void watch(const Rect& area);
    void stop_watching();

    bool asleep() const { return awake().strips == 0; }
    /// Cells have reached the edge. The field is then of no use until the next load.
    bool overflowed() const { return overflowed_; }
    /// Equal at two times if the same bands are awake.
    std::uint64_t activity_hash() const;
    /// Holds every cell that there has been since the load.
    Rect extent() const;

    /// The strip_width cells from `start` eastwards, which must be near a cell that was live.
    std::uint32_t row_at(Point start) const;
    /// The area may reach beyond the field.
    bool is_empty(const Rect& area) const;

    /// Calls `visit` with the first live cell, in reading order, of each small patch that the last
    /// step changed. For as long as it gives true, having removed cells, it gets the next.
    void for_small_changes(int most_bands, const std::function<bool(Point)>& visit);

    /// For a field that is asleep. Groups the places that are live in any phase and within `reach`,
    /// 1 or 2, of each other, and calls `visit` with each group, until it gives false. The field
    /// cannot advance again before another load.
    bool for_each_trail(int reach, const std::function<bool(std::span<const TrailCell>)>& visit);

private:
    struct RowPiece {
        int strip;
        int y;
        std::uint32_t bits;
    };

    const FieldSide& present() const { return cells_->sides[cells_->present]; }
    FieldBands& awake() const { return cells_->awake[cells_->present]; }
    /// The bands that may have cells.
    BandSet used_bands(int strip) const { return cells_->ever_awake.of(strip) | awake().of(strip); }
    StripSet used_strips() const { return cells_->ever_awake.strips | awake().strips; }
    void clear();
    void flip_piece(const RowPiece& piece);
    void gather_trail(RowPiece first, int reach);

    std::shared_ptr<const RuleCircuit> circuit_;
    FieldKernel kernel_;
    std::unique_ptr<FieldCells> cells_ = std::make_unique<FieldCells>();
    bool overflowed_ = false;
    std::vector<RowPiece> pieces_;
    std::vector<TrailCell> trail_;
};

} // namespace life
