#include "life/engine/hash/pattern_translator.hpp"

#include "life/core/work_scope.hpp"

#include <cstring>

namespace life::hashlife {

namespace {

const NodePtr no_node;

Id block_of_bits(Store& store, const Bitmap& rows)
{
    std::array<Leaf, 4> leaves;
    for (int half = 0; half < 2; ++half) {
        for (int y = 0; y < leaf_side; ++y) {
            const std::uint64_t row = rows[half * leaf_side + y];
            leaves[2 * half].row(y) = static_cast<std::uint32_t>(row);
            leaves[2 * half + 1].row(y) = static_cast<std::uint32_t>(row >> leaf_side);
        }
    }
    Quad quarters{};
    store.add(leaves, quarters.data(), 0);
    return store.join(quarters);
}

Point corner_of_quarter(Point corner, int level, int quarter)
{
    return corner + Point{(quarter & 1) << (level - 1), (quarter >> 1) << (level - 1)};
}

Id square_of_bytes(Store& store, const ByteSquare& bytes, Point corner, int level)
{
    if (level == ByteLeaf::level) {
        ByteLeaf leaf;
        for (int y = 0; y < ByteLeaf::side; ++y) {
            std::memcpy(&leaf.rows[y], bytes.row(corner.y + y) + corner.x, ByteLeaf::side);
        }
        Id id = nothing;
        if (!same_key(leaf, {})) {
            store.add(std::span(&leaf, 1), &id, 0);
        }
        return id;
    }
    Quad quarters{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        quarters[quarter] =
            square_of_bytes(store, bytes, corner_of_quarter(corner, level, quarter), level - 1);
    }
    return store.join(quarters);
}

void read_bytes(const Store& store, Id square, Point corner, int level, ByteSquare& bytes)
{
    if (square == nothing) {
        return;
    }
    if (level == ByteLeaf::level) {
        const auto& leaf = store.leaf<ByteLeaf>(square);
        for (int y = 0; y < ByteLeaf::side; ++y) {
            std::memcpy(bytes.row(corner.y + y) + corner.x, &leaf.rows[y], ByteLeaf::side);
        }
        return;
    }
    for (int quarter = 0; quarter < 4; ++quarter) {
        read_bytes(store, store.quarters(square)[quarter],
                   corner_of_quarter(corner, level, quarter), level - 1, bytes);
    }
}

/// An empty tree that has room for the cells, and whose squares are those of the largest plane.
Tree frame_for(const Planes& planes, const Rect& bounds)
{
    const auto level_of = [](const Pattern& plane) {
        return plane.empty() ? 0 : plane.root()->level;
    };
    const Pattern& largest = *std::ranges::max_element(planes, {}, level_of);
    Tree tree;
    tree.level = std::max(tree.level, level_of(largest));
    tree.centre = quarter_corner(largest.corner(), tree.level, 3);
    const Wide reach =
        std::max({tree.centre.x - bounds.left, tree.centre.y - bounds.top,
                  bounds.right + 1 - tree.centre.x, bounds.bottom + 1 - tree.centre.y});
    if (reach > Wide{1} << max_node_level) {
        return {nothing, max_node_level + 1, {}};
    }
    while (Wide{1} << (tree.level - 1) < reach) {
        ++tree.level;
    }
    return tree;
}

} // namespace

std::optional<Tree> PatternTranslator::tree_of(const Cells& cells)
{
    for (; in_by_nodes_ < ids_.size(); ++in_by_nodes_) {
        WorkScope::check();
        by_nodes_.insert(pair_key(nodes_of_pair(in_by_nodes_)), in_by_nodes_);
    }
    Planes planes = planes_of(cells);
    planes.resize(planes_);
    Tree tree = frame_for(planes, cells.bounds().value_or(Rect{}));
    tree.root = store_.make_room({}) ? id_of_window(planes, tree.level, tree.corner()) : unknown;
    if (tree.root == unknown || !store_.make_room({})) {
        return std::nullopt;
    }
    latest_ = std::move(planes);
    prune();
    return unpadded(store_, tree);
}

Cells PatternTranslator::cells_of(const Tree& tree)
{
    for (; in_by_id_ < ids_.size(); ++in_by_id_) {
        WorkScope::check();
        by_id_.insert(ids_[in_by_id_], in_by_id_);
    }
    Planes planes(planes_);
    add_to_planes(tree.root, tree.level, tree.corner(), planes);
    latest_ = std::move(planes);
    prune();
    return cells_from_planes(latest_);
}

void PatternTranslator::relocate(const Collector& collector)
{
    for (Id& id : ids_) {
        id = collector.moved(id);
    }
    drop_unknown_pairs();
}

Id PatternTranslator::id_of_window(const Planes& planes, int level, WidePoint corner)
{
    if (level > max_node_level) {
        Quad quarters{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            quarters[quarter] =
                id_of_window(planes, level - 1, quarter_corner(corner, level, quarter));
        }
        const bool fits = std::ranges::count(quarters, unknown) == 0 && store_.make_room({});
        return fits ? store_.join(quarters) : unknown;
    }
    std::array<NodePtr, most_planes> windows;
    PlaneNodes nodes{};
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        windows[plane] = planes[plane].window(level, corner);
        nodes[plane] = &windows[plane];
    }
    return id_of(nodes, level);
}

Id PatternTranslator::id_of(const PlaneNodes& nodes, int level)
{
    const auto used = std::span(nodes).first(planes_);
    if (std::ranges::none_of(used, [](const NodePtr* node) { return *node != nullptr; })) {
        return nothing;
    }
    const std::uint64_t key = pair_key(nodes);
    if (const std::size_t *pair = by_nodes_.find(key);
        pair != nullptr && std::equal(used.begin(), used.end(), &nodes_[*pair * planes_],
                                      [](const NodePtr* a, const NodePtr& b) { return *a == b; })) {
        return ids_[*pair];
    }
    WorkScope::check();
    Quad quarters{};
    for (int quarter = 0; quarter < 4 && level > bitmap_level; ++quarter) {
        PlaneNodes parts{};
        std::ranges::transform(used, parts.begin(), [&](const NodePtr* node) {
            return *node ? &(*node)->quarters()[quarter] : &no_node;
        });
        quarters[quarter] = id_of(parts, level - 1);
        if (quarters[quarter] == unknown) {
            return unknown;
        }
    }
    if (!store_.make_room({})) {
        return unknown;
    }
    Id id = nothing;
    if (level == bitmap_level) {
        std::array<Bitmap, most_planes> bitmaps;
        std::ranges::transform(used, bitmaps.begin(), [](const NodePtr* node) {
            return *node ? (*node)->bitmap() : Bitmap{};
        });
        const auto planes = std::span(bitmaps).first(planes_);
        id = store_.leaf_type() == LeafType::bits
                 ? block_of_bits(store_, planes.front())
                 : square_of_bytes(store_, square_from_bitmaps(planes), {}, level);
    } else {
        id = store_.join(quarters);
    }
    reserve_pair();
    ids_.push_back(id);
    for (const NodePtr* node : used) {
        nodes_.push_back(*node);
    }
    by_nodes_.insert(key, in_by_nodes_++);
    return id;
}

std::size_t PatternTranslator::pair_of(Id id, int level)
{
    if (const std::size_t* known = by_id_.find(id)) {
        return *known;
    }
    std::array<NodePtr, most_planes> nodes;
    if (level == bitmap_level) {
        std::array<Bitmap, most_planes> bitmaps;
        if (store_.leaf_type() == LeafType::bits) {
            bitmaps.front() = store_.cells_of_block(id);
        } else {
            ByteSquare bytes;
            read_bytes(store_, id, {}, level, bytes);
            square_to_bitmaps(bytes, std::span(bitmaps).first(planes_));
        }
        std::ranges::transform(std::span(bitmaps).first(planes_), nodes.begin(), make_leaf);
    } else {
        std::array<std::optional<std::size_t>, 4> parts;
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (const Id part = store_.quarters(id)[quarter]; part != nothing) {
                parts[quarter] = pair_of(part, level - 1);
            }
        }
        for (std::size_t plane = 0; plane < planes_; ++plane) {
            Quarters quarters;
            std::ranges::transform(parts, quarters.begin(), [&](std::optional<std::size_t> part) {
                return part ? nodes_[*part * planes_ + plane] : nullptr;
            });
            nodes[plane] = make_branch(level, std::move(quarters));
        }
    }
    reserve_pair();
    ids_.push_back(id);
    std::ranges::move(std::span(nodes).first(planes_), std::back_inserter(nodes_));
    by_id_.insert(id, in_by_id_);
    return in_by_id_++;
}

void PatternTranslator::add_to_planes(Id id, int level, WidePoint corner, Planes& planes)
{
    if (id == nothing) {
        return;
    }
    if (level > max_node_level) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            add_to_planes(store_.quarters(id)[quarter], level - 1,
                          quarter_corner(corner, level, quarter), planes);
        }
        return;
    }
    const PlaneNodes nodes = nodes_of_pair(pair_of(id, level));
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        const Pattern part(*nodes[plane], corner);
        planes[plane] = planes[plane].empty() ? part : planes[plane] | part;
    }
}

PatternTranslator::PlaneNodes PatternTranslator::nodes_of_pair(std::size_t pair) const
{
    PlaneNodes nodes{};
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        nodes[plane] = &nodes_[pair * planes_ + plane];
    }
    return nodes;
}

// If two keys collide, which is rare, the second pair is merely translated again.
std::uint64_t PatternTranslator::pair_key(const PlaneNodes& nodes) const
{
    std::uint64_t key = 0;
    for (const NodePtr* node : std::span(nodes).first(planes_)) {
        key = mixed_hash(key, reinterpret_cast<std::uintptr_t>(node->get()));
    }
    return key | 1;
}

// Makes room in nodes_ first, so that a failed allocation cannot leave half of a pair.
void PatternTranslator::reserve_pair()
{
    if (nodes_.size() + planes_ > nodes_.capacity()) {
        nodes_.reserve(2 * nodes_.size() + planes_);
    }
}

void PatternTranslator::drop_unknown_pairs()
{
    std::size_t kept = 0;
    for (std::size_t pair = 0; pair < ids_.size(); ++pair) {
        if (ids_[pair] != unknown) {
            for (std::size_t plane = 0; plane < planes_; ++plane) {
                nodes_[kept * planes_ + plane].swap(nodes_[pair * planes_ + plane]);
            }
            ids_[kept++] = ids_[pair];
        }
    }
    ids_.resize(kept);
    nodes_.resize(kept * planes_);
    by_id_.clear();
    by_nodes_.clear();
    in_by_id_ = 0;
    in_by_nodes_ = 0;
}

// Drops the pairs with a node that no Pattern holds. It runs each time the pairs have doubled.
void PatternTranslator::prune()
{
    constexpr std::size_t slack = 4096;
    if (ids_.size() < std::max(prune_at_, slack)) {
        return;
    }
    bool dropped = false;
    // Backwards, so that dropping a square frees its quarters before they are looked at.
    for (std::size_t pair = ids_.size(); pair-- > 0;) {
        const auto nodes = std::span(nodes_).subspan(pair * planes_, planes_);
        if (std::ranges::any_of(nodes, [](const NodePtr& node) { return node.use_count() == 1; })) {
            std::ranges::fill(nodes, nullptr);
            ids_[pair] = unknown;
            dropped = true;
        }
    }
    if (dropped) {
        drop_unknown_pairs();
    }
    prune_at_ = 2 * ids_.size() + slack;
}

} // namespace life::hashlife
