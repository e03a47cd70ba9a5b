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

/// A fixed area of 768 by 512 cells, on which a search runs one small soup after another. It is not
/// an Engine: it steps only by four generations, and gives up if cells reach its edge. Cells whose
/// period divides four sleep. Places are measured from the field's top-left.
class SoupField {
public:
    /// The most steps for one call of advance().
    static constexpr int most_steps = 8;

    /// Where to centre a soup. It is in the middle of a strip, so that a small soup needs only one.
    static constexpr Point middle{(strip_count + 1) * strip_width / 2, band_count* band_height / 2};

    /// It needs a two-state Life-like rule without B0, and a target that has vectors.
    static bool can_run(const Rule& rule, Target target);

    SoupField(const Rule& rule, Target target);

    /// Replaces the cells with these, moved to lie around `centre`.
    void load(const Pattern& cells, Point centre);
    /// Flips the cells of one row. Bit i, below strip_width, is i places east of `start`.
    void flip(Point start, std::uint32_t bits);

    /// Stops early after a change in or near a watched area. Gives the steps taken, which are
    /// fewer too if all falls asleep.
    int advance(int steps);
    /// advance() stops after a change in this area, which must be over eight cells each way.
    void watch(const Rect& area);
    void stop_watching();

    bool asleep() const { return awake().strips == 0; }
    /// Cells have reached the edge. The field is then of no use until the next load.
    bool overflowed() const { return overflowed_; }
    /// A hash of which bands are awake.
    std::uint64_t activity_hash() const;
    /// A rectangle around every cell that has been live since the load.
    Rect extent() const;

    /// The strip_width cells from `start` eastwards, which must be near a cell that was live.
    std::uint32_t row_at(Point start) const;
    /// The area may reach beyond the field.
    bool is_empty(const Rect& area) const;

    /// Finds each patch that the last step changed, if it is at most `most_bands` tall, and calls
    /// `visit` with its first live cell in reading order. `visit` returns true if it removed cells,
    /// and is then called with the patch's next live cell.
    void for_small_changes(int most_bands, const std::function<bool(Point)>& visit);

    /// The field must be asleep. Takes the places that are live in any phase, groups those within
    /// `reach` (1 or 2) of each other, and calls `visit` with each group until it returns false.
    /// The field must then be loaded again before it can advance.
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
