#pragma once

#include "life/core/pattern/pattern.hpp"

#include <span>

namespace life {

// These take patterns whose corner is a multiple of the leaf size. A leaf's index is its corner
// divided by that size.

/// The pattern's leaf at this index, or null.
const Node* leaf_at(const Pattern& pattern, Point index);

struct LeafPatch {
    Point index;
    /// Null clears the leaf.
    NodePtr leaf;
};

/// The pattern with these leaves replaced, sharing all its other nodes. The patches are reordered
/// and moved from. Returns nothing if the root would have to grow past max_node_level to hold them,
/// which never happens to an empty pattern with patches in the coordinate range.
std::optional<Pattern> patched(const Pattern& pattern, std::span<LeafPatch> patches);

} // namespace life
