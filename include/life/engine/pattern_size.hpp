#pragma once

#include "life/world/cells.hpp"

namespace life {

/// How large a pattern is, in blocks: squares of 64 by 64 cells that hold a live cell.
struct PatternSize {
    /// Counts a repeated block every time, as a flat engine must store it.
    double blocks = 0;
    /// Counts a block that the quadtree shares only once.
    double distinct_blocks = 0;
    double cells = 0;

    /// Whether it is large, and far larger flat than as a tree.
    bool is_repetitive() const { return blocks > 4096 && blocks > 4 * distinct_blocks; }
    /// Whether it is large, with about one object to a block, as in a stream of gliders.
    bool is_vast_and_sparse() const { return blocks > 2048 && cells < 32 * blocks; }
    /// Whether its blocks are fuller than those of circuits, or of ash.
    bool is_dense() const { return cells > 256 * blocks; }
};

/// Walks each shared node only once.
PatternSize size_of(const Pattern& pattern);
/// Each figure is the greatest among the planes.
PatternSize size_of(const Cells& cells);

/// The bounding box of a bitmap's set cells, when its top-left is at `corner`.
std::optional<Rect> bounds_of_bitmap(const Bitmap& rows, Point corner);

} // namespace life
