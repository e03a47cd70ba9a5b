#pragma once

#include "life/core/count.hpp"
#include "life/core/geometry.hpp"

#include <array>
#include <cstdint>
#include <memory>

namespace life {

constexpr int leaf_level = 6;
constexpr int leaf_size = 1 << leaf_level;
constexpr int max_node_level = 64;

/// 64 by 64 cells. The cell at x, y is bit x of row y, so the lowest bit is the westernmost.
using Bitmap = std::array<std::uint64_t, leaf_size>;

struct Node;
/// Null is the empty square, of any size. A Node always holds a live cell.
using NodePtr = std::shared_ptr<const Node>;
/// North-west, north-east, south-west, south-east.
using Quarters = std::array<NodePtr, 4>;

/// An immutable square of 2^level cells a side: a bitmap, or four smaller squares.
struct Node {
    /// The live cells' bounding box, edges included, measured from the node's top-left corner.
    struct Extent {
        std::uint64_t left, top, right, bottom;
    };

    int level = leaf_level;
    Extent extent{};
    Count population;
    /// See placed_hash.
    std::uint64_t hash = 0;

    bool is_leaf() const { return level == leaf_level; }
    const Bitmap& bitmap() const;
    const Quarters& quarters() const;
};

struct LeafNode : Node {
    Bitmap rows{};
};

struct BranchNode : Node {
    BranchNode(Node node, Quarters quarters) : Node(std::move(node)), children(std::move(quarters))
    {
    }
    ~BranchNode();

    Quarters children;
};

inline const Bitmap& Node::bitmap() const { return static_cast<const LeafNode*>(this)->rows; }
inline const Quarters& Node::quarters() const
{
    return static_cast<const BranchNode*>(this)->children;
}

NodePtr make_leaf(const Bitmap& rows);
/// The quarters must have level `level - 1`. Like make_leaf, this returns null if no cell is live.
NodePtr make_branch(int level, Quarters quarters);

/// The top-left corner of one quarter of the square of `level` at `corner`.
constexpr WidePoint quarter_corner(WidePoint corner, int level, int quarter)
{
    const Wide half = Wide{1} << (level - 1);
    return {corner.x + (quarter & 1) * half, corner.y + (quarter >> 1) * half};
}

/// A hash of the node's cells when its corner is at `corner`. It depends only on which cells of
/// the plane are live, and not on how the tree divides them.
std::uint64_t placed_hash(const Node& node, WidePoint corner);

} // namespace life
