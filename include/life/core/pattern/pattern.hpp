#pragma once

#include "life/core/pattern/node.hpp"

#include <functional>
#include <optional>

namespace life {

/// An immutable set of cells: a quadtree over bitmaps, placed anywhere on the plane.
///
/// Copies and edits share structure. Unless it says otherwise, an operation costs time in
/// proportion to the distinct nodes that it touches, not to the cells that they stand for.
class Pattern {
public:
    Pattern() = default;
    /// Throws Error if a live cell would be outside the coordinate range.
    Pattern(NodePtr root, WidePoint corner);
    static Pattern filled(const Rect& area);

    const NodePtr& root() const { return root_; }
    /// The top-left corner of the root, which need not be a multiple of anything.
    WidePoint corner() const { return corner_; }

    bool empty() const { return !root_; }
    Count population() const { return root_ ? root_->population : Count{}; }
    std::optional<Rect> bounds() const;
    bool contains(Point cell) const;
    /// Equal patterns have equal hashes. Takes constant time.
    std::uint64_t hash() const;
    /// The bytes that the tree occupies.
    std::size_t footprint() const;

    /// The 64 by 64 cells whose top-left is `corner`.
    Bitmap read(Point corner) const;
    /// The square of 2^level cells a side whose top-left is `corner`, as a tree of its own.
    NodePtr window(int level, WidePoint corner) const;
    /// Visits each non-empty bitmap that touches `area`, in Z order. A shared bitmap is visited
    /// once for each place where it stands, so on a huge pattern this is for small areas only.
    void for_each_leaf(const std::function<void(Point corner, const Bitmap&)>& visit,
                       const Rect& area = whole_plane) const;
    /// Visits each live cell, in no particular order. For small patterns.
    void for_each_cell(const std::function<void(Point)>& visit) const;

    Pattern with_cell(Point cell, bool live = true) const;
    Pattern translated(WidePoint offset) const { return {root_, corner_ + offset}; }
    /// Moved so that the top-left of its bounding box is at `top_left`.
    Pattern moved_to(Point top_left) const;
    Pattern cropped(const Rect& area) const;

    // These turn the whole plane about the origin.
    Pattern flipped_left_right() const;
    Pattern flipped_top_bottom() const;
    Pattern transposed() const;
    Pattern rotated_clockwise() const { return transposed().flipped_left_right(); }

    // The result reuses the left operand's tree, and the right operand is cut up to line up with
    // it. So put the larger pattern on the left.
    friend Pattern operator|(const Pattern& a, const Pattern& b);
    friend Pattern operator&(const Pattern& a, const Pattern& b);
    friend Pattern operator^(const Pattern& a, const Pattern& b);
    friend Pattern operator-(const Pattern& a, const Pattern& b);
    friend bool operator==(const Pattern& a, const Pattern& b);

private:
    NodePtr root_;
    WidePoint corner_;
};

} // namespace life
