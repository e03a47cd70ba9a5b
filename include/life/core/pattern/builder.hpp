#pragma once

#include "life/core/pattern/pattern.hpp"
#include "life/core/work_scope.hpp"

#include <cstddef>
#include <unordered_map>

namespace life {

/// Collects live cells, in any order, straight into bitmaps.
/// Throws Error as soon as they would need more than the memory limit.
class PatternBuilder {
public:
    explicit PatternBuilder(std::size_t memory_limit = SIZE_MAX) : memory_limit_(memory_limit) {}

    void add_cell(Point cell) { add_bits(cell, 1); }
    /// Bit i of `bits` is the cell i places east of `start`.
    void add_bits(Point start, std::uint64_t bits);
    /// `length` cells from `start` eastwards. A run that cannot fit is refused before any work.
    void add_run(Point start, std::uint64_t length);
    void add_bitmap(Point corner, const Bitmap& rows);

    /// The bitmap whose corner is 64 times `index`, to write into. It stays valid until build().
    Bitmap& bitmap_at(Point index);

    /// Makes room for this many bitmaps, so that the table does not pause to grow.
    void reserve(std::size_t bitmaps) { bitmaps_.reserve(bitmaps); }

    /// Leaves the builder empty. Throws Error if a cell is outside the coordinate range.
    Pattern build();

private:
    std::size_t memory_limit_;
    DeferredFree<std::unordered_map<Point, Bitmap, PointHash>> bitmaps_;
    Point last_index_;
    Bitmap* last_bitmap_ = nullptr;
};

/// Cells of `area`, each live with the given chance. A seed gives the same cells on any machine.
Pattern random_pattern(const Rect& area, double percent, std::uint64_t seed,
                       std::size_t memory_limit = SIZE_MAX);

} // namespace life
