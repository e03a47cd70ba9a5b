#pragma once

#include "life/core/pattern/leaf_patch.hpp"
#include "life/core/work_scope.hpp"
#include "life/world/cell_planes.hpp"

#include <span>

namespace life {

// Cells in squares of 64 by 64, as rows of bytes or as a bitmap for each plane.

/// The states of the cells of one of a Pattern's bitmaps, row by row. A square's index is its
/// top-left corner divided by its side.
struct alignas(64) ByteSquare {
    std::array<std::uint8_t, std::size_t{leaf_size} * leaf_size> states{};

    std::uint8_t* row(Coord y) { return &states[y * leaf_size]; }
    const std::uint8_t* row(Coord y) const { return &states[y * leaf_size]; }
};

constexpr Point square_index_of(Point cell) { return {cell.x >> leaf_level, cell.y >> leaf_level}; }
constexpr Rect square_area(Point index)
{
    const Point corner{index.x * leaf_size, index.y * leaf_size};
    return Rect::between(corner, corner + Point{leaf_size - 1, leaf_size - 1});
}

constexpr std::size_t most_planes = plane_count(256);
inline constexpr Bitmap empty_bitmap{};

/// `planes` has a bitmap for each plane, as in cell_planes.hpp.
ByteSquare square_from_bitmaps(std::span<const Bitmap> planes);
void square_to_bitmaps(const ByteSquare& square, std::span<Bitmap> planes);

/// Visits each square that has an occupied cell, once. A small quadtree can have very many.
void for_each_square(const Cells& cells,
                     const std::function<void(Point index, const ByteSquare&)>& visit);

/// Makes Cells from squares.
class SquareCollector {
public:
    explicit SquareCollector(int states) : planes_(plane_count(states)), patches_(planes_.size()) {}

    // Call these at most once for each index between two calls of cells().
    void set(Point index, std::span<const Bitmap> bitmaps);
    void set(Point index, const ByteSquare& square);
    /// The cells of all squares set so far. Unchanged nodes are shared with the last result. Throws
    /// Error if a cell is outside the coordinate range.
    Cells cells();

private:
    Planes planes_;
    std::vector<DeferredFree<std::vector<LeafPatch>>> patches_;
};

} // namespace life
