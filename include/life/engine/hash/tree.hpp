#pragma once

#include "life/engine/hash/store.hpp"

namespace life::hashlife {

/// A square of the store, placed on the plane.
struct Tree {
    Id root = nothing;
    int level = bitmap_level + 1;
    /// The corner that the root's quarters share. It stays put as the tree grows and shrinks, so
    /// that still parts of the pattern keep their ids.
    WidePoint centre;

    WidePoint corner() const
    {
        const Wide half = Wide{1} << (level - 1);
        return centre - WidePoint{half, half};
    }
};

/// The same cells in a square of twice the side. Adds five branches to the store.
Tree padded(Store& store, const Tree& tree);
/// The same cells in the smallest square about the same centre. Adds a branch for each level.
Tree unpadded(Store& store, Tree tree);

/// Visits only the squares along the edges.
std::optional<Rect> bounds_of(const Store& store, const Tree& tree);
bool within_range(const Store& store, const Tree& tree);

struct TreeSize {
    Count population;
    /// As PatternSize::blocks.
    double blocks = 0;
};

TreeSize size_of_tree(const Store& store, const Tree& tree);

} // namespace life::hashlife
