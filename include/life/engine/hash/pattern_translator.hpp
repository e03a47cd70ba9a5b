#pragma once

#include "life/core/flat_map.hpp"
#include "life/engine/byte_cells.hpp"
#include "life/engine/hash/collector.hpp"
#include "life/engine/hash/tree.hpp"

#include <optional>
#include <vector>

namespace life::hashlife {

/// Translates between the planes of Cells and the store, and remembers which nodes are which
/// square. So a snapshot builds only what has changed, and a load reads only what was edited.
class PatternTranslator {
public:
    PatternTranslator(Store& store, std::size_t planes) : store_(store), planes_(planes) {}

    /// Keeps the alignment of the largest plane. Gives nothing if the store fills up.
    std::optional<Tree> tree_of(const Cells& cells);
    Cells cells_of(const Tree& tree);

    void relocate(const Collector& collector);

private:
    /// The node of each plane for one square. An empty one is a pointer to a null NodePtr.
    using PlaneNodes = std::array<const NodePtr*, most_planes>;

    // These give `unknown` if the store fills up.
    Id id_of_window(const Planes& planes, int level, WidePoint corner);
    Id id_of(const PlaneNodes& nodes, int level);
    /// `id` is not `nothing`.
    std::size_t pair_of(Id id, int level);
    void add_to_planes(Id id, int level, WidePoint corner, Planes& planes);

    PlaneNodes nodes_of_pair(std::size_t pair) const;
    std::uint64_t pair_key(const PlaneNodes& nodes) const;
    void reserve_pair();
    void drop_unknown_pairs();
    void prune();

    Store& store_;
    std::size_t planes_;
    /// Each known pair is an id and its node in each plane. Quarters come before their squares.
    std::vector<Id> ids_;
    std::vector<NodePtr> nodes_;
    std::size_t prune_at_ = 0;
    /// Holds the last planes that were translated, so that prune() keeps their nodes.
    Planes latest_;

    // Each index is updated only when it is needed. The two counts say how many pairs it has.
    FlatMap<std::size_t> by_id_;
    FlatMap<std::size_t> by_nodes_;
    std::size_t in_by_id_ = 0;
    std::size_t in_by_nodes_ = 0;
};

} // namespace life::hashlife
