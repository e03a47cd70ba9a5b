#include "life/format/patterns/macrocell.hpp"

#include "life/format/read_context.hpp"
#include "life/format/text/directives.hpp"
#include "life/format/text/limits.hpp"
#include "life/format/text/lines.hpp"

#include <fmt/format.h>

#include <utility>

namespace life {
namespace {

/// One line of the file.
struct MacrocellNode {
    int level = 0;
    bool empty = true;
    bool has_parent = false;
    /// States at level 1, and otherwise earlier nodes, with 0 in place of any that is empty.
    MacrocellQuarters quarters{};
    /// The cells of a two-state leaf.
    std::uint64_t block = 0;
};

/// Builds one bit plane's trees for all the nodes, each once.
class MacrocellPlane {
public:
    MacrocellPlane(const std::vector<MacrocellNode>& nodes, std::size_t plane, const Budget& budget)
        : nodes_(nodes), plane_(plane), blocks_(nodes.size()), trees_(nodes.size())
    {
        for (MacrocellId id = 1; id < nodes.size(); ++id) {
            if (id % 1024 == 0) {
                budget.check();
            }
            if (nodes[id].level <= macrocell_block_level) {
                blocks_[id] = block_of(nodes[id]);
            } else if (nodes[id].level >= leaf_level && nodes[id].level <= max_node_level) {
                trees_[id] = tree_of(id);
            }
        }
    }

    /// The tree of any node up to max_node_level. A small node fills the top-left of a bitmap.
    NodePtr tree_of(MacrocellId id) const
    {
        const MacrocellNode& node = nodes_[id];
        if (node.level > leaf_level) {
            const auto& [nw, ne, sw, se] = node.quarters;
            return make_branch(node.level, {trees_[nw], trees_[ne], trees_[sw], trees_[se]});
        }
        Bitmap rows{};
        paint(id, 0, 0, rows);
        return make_leaf(rows);
    }

private:
    std::uint64_t block_of(const MacrocellNode& node) const
    {
        std::uint64_t block = plane_ == 0 ? node.block : 0;
        const int half = 1 << (node.level - 1);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const MacrocellId part = node.quarters[quarter];
            const std::uint64_t cells =
                node.level == 1 ? std::uint64_t{in_plane(part, plane_)} : blocks_[part];
            block |= cells << (half * (quarter % 2 + quarter / 2 * macrocell_block_size));
        }
        return block;
    }

    void paint(MacrocellId id, int x, int y, Bitmap& rows) const
    {
        const MacrocellNode& node = nodes_[id];
        if (node.empty) {
            return;
        }
        if (node.level <= macrocell_block_level) {
            for (int row = 0; row < macrocell_block_size; ++row) {
                rows[y + row] |= (blocks_[id] >> (row * macrocell_block_size) & 0xff) << x;
            }
            return;
        }
        const int half = 1 << (node.level - 1);
        for (int quarter = 0; quarter < 4; ++quarter) {
            paint(node.quarters[quarter], x + quarter % 2 * half, y + quarter / 2 * half, rows);
        }
    }

    const std::vector<MacrocellNode>& nodes_;
    std::size_t plane_;
    std::vector<std::uint64_t> blocks_;
    std::vector<NodePtr> trees_;
};

class MacrocellReader {
public:
    explicit MacrocellReader(ReadContext& context) : context_(context) {}

    void read(std::string_view text)
    {
        text = trimmed(text);
        take_line(text);
        std::string_view root_line;
        while (!text.empty()) {
            const std::string_view line = take_line(text);
            context_.pace(line);
            if (line.starts_with('#')) {
                read_directive(line);
            } else if (!line.empty()) {
                add_node(is_decimal_digit(line[0]) ? read_branch(line) : read_leaf(line));
                root_line = line;
            }
        }
        open_first_frame();
        warn_of_orphans();
        if (!nodes_.back().empty) {
            shrink_root(root_line);
            build_planes(root_line);
        }
    }

private:
    void read_directive(std::string_view line)
    {
        const auto [tag, text] = split_directive(line);
        if (tag == 'R') {
            if (nodes_.size() > 1) {
                throw context_.fault(line, "the rule must come before the nodes");
            }
            context_.set_rule(text);
        } else if (tag == 'G') {
            context_.set_generation(text);
        } else if (line.starts_with("#FRAME")) {
            read_timeline(line);
        } else {
            context_.add_tagged_note(line);
        }
    }

    /// "#FRAMES count generation step", or "#FRAME index node".
    void read_timeline(std::string_view line)
    {
        has_frames_ = true;
        const bool is_summary = take_prefix(line, "#frames");
        take_prefix(line, "#frame");
        const std::optional<Wide> first = take_integer(line);
        skip_line_spaces(line);
        if (is_summary) {
            timeline_start_ = line.substr(0, line.find(' '));
        } else if (first == 0) {
            const std::string_view at = line;
            const Wide node = take_integer(line).value_or(-1);
            if (node < 0 || node >= nodes_.size()) {
                throw context_.fault(at, "a frame must name an earlier node");
            }
            first_frame_ = static_cast<MacrocellId>(node);
        }
    }

    void open_first_frame()
    {
        if (!first_frame_) {
            return;
        }
        nodes_.resize(*first_frame_ + std::size_t{1});
        if (!timeline_start_.empty()) {
            context_.set_generation(timeline_start_);
        }
        context_.warn("this is a timeline; only its first frame was read");
    }

    MacrocellNode read_leaf(std::string_view line) const
    {
        // Arithmetic stands in for branches, which would be unpredictable.
        std::uint64_t block = 0;
        unsigned x = 0;
        unsigned y = 0;
        for (std::size_t at = 0; at < line.size(); ++at) {
            const unsigned live = line[at] == '*' ? 1 : 0;
            const unsigned cell = live | (line[at] == '.' ? 1 : 0);
            const unsigned row_end = line[at] == '$' ? 1 : 0;
            if ((cell | row_end) == 0) {
                throw context_.expected(line.substr(at), "'.', '*' or '$'");
            }
            if (((x * cell) | y) >= macrocell_block_size) {
                throw context_.fault(line.substr(at), "a leaf has only 8 by 8 cells");
            }
            block |= std::uint64_t{live} << (y * macrocell_block_size + x * cell);
            x = (x + 1) * cell;
            y += row_end;
        }
        return {.level = macrocell_block_level, .empty = block == 0, .block = block};
    }

    MacrocellNode read_branch(std::string_view line)
    {
        const std::string_view start = line;
        const Wide level = *take_integer(line);
        if (level < 1 || level > max_macrocell_level) {
            throw context_.fault(start,
                                 fmt::format("a node's level must be from 1 to the limit of {}",
                                             max_macrocell_level));
        }
        MacrocellNode node{.level = static_cast<int>(level)};
        for (MacrocellId& quarter : node.quarters) {
            skip_line_spaces(line);
            const std::string_view at = line;
            if (line.empty() || !is_decimal_digit(line[0])) {
                throw context_.expected(line, "four numbers after the node's level");
            }
            const Wide number = *take_integer(line);
            quarter = level == 1 ? context_.world_state(number, at) : child(number, node.level, at);
            node.empty = node.empty && quarter == 0;
        }
        context_.expect_line_end(line);
        return node;
    }

    MacrocellId child(Wide number, int parent_level, std::string_view at)
    {
        if (number >= nodes_.size()) {
            throw context_.fault(
                at, fmt::format("node {} can refer only to earlier nodes", nodes_.size()));
        }
        const auto id = static_cast<MacrocellId>(number);
        if (id != 0 && nodes_[id].level != parent_level - 1) {
            throw context_.fault(
                at, fmt::format("expected a node of level {}, but node {} has level {}",
                                parent_level - 1, id, nodes_[id].level));
        }
        nodes_[id].has_parent = true;
        return nodes_[id].empty ? 0 : id;
    }

    void add_node(const MacrocellNode& node)
    {
        // The list may double as it grows; then each plane has a block and a pointer for each node.
        memory_ += 2 * sizeof node + sizeof node.block + sizeof(NodePtr);
        if (!node.empty && node.level >= leaf_level) {
            memory_ += context_.plane_count() *
                       (node.level == leaf_level ? sizeof(LeafNode) : sizeof(BranchNode));
        }
        if (memory_ > context_.options().memory_limit || nodes_.size() == UINT32_MAX) {
            throw memory_error("the pattern", context_.options().memory_limit);
        }
        nodes_.push_back(node);
    }

    /// A file that was cut short still has a root, its last line. Nodes that nothing refers to are
    /// the only sign of the damage.
    void warn_of_orphans()
    {
        const auto is_orphan = [](const MacrocellNode& node) {
            return !node.empty && !node.has_parent;
        };
        if (!has_frames_ && std::any_of(nodes_.begin(), nodes_.end() - 1, is_orphan)) {
            context_.warn(
                "some nodes are not part of the last one; the file may have been cut short");
        }
    }

    /// Replaces a root that is wider than the coordinate range by the square at its centre. Throws
    /// Error if there are cells outside that square.
    void shrink_root(std::string_view root_line)
    {
        MacrocellNode& root = nodes_.back();
        for (; root.level > max_node_level; --root.level) {
            for (int quarter = 0; quarter < 4; ++quarter) {
                MacrocellQuarters parts = nodes_[root.quarters[quarter]].quarters;
                root.quarters[quarter] = std::exchange(parts[3 - quarter], 0);
                if (parts != MacrocellQuarters{}) {
                    throw context_.fault(root_line, range_error().what());
                }
            }
        }
    }

    void build_planes(std::string_view root_line)
    {
        const auto root = static_cast<MacrocellId>(nodes_.size() - 1);
        Planes planes;
        for (std::size_t plane = 0; plane < context_.plane_count(); ++plane) {
            NodePtr tree = MacrocellPlane(nodes_, plane, context_.options().budget).tree_of(root);
            try {
                planes.emplace_back(std::move(tree), macrocell_corner(nodes_[root].level));
            } catch (const Error& error) {
                throw context_.fault(root_line, error.what());
            }
        }
        context_.built_world().cells = cells_from_planes(std::move(planes));
    }

    ReadContext& context_;
    /// Node 0 is the empty square.
    std::vector<MacrocellNode> nodes_{MacrocellNode{}};
    std::size_t memory_ = 0;
    /// Golly's timelines have a root for each frame.
    bool has_frames_ = false;
    std::optional<MacrocellId> first_frame_;
    std::string_view timeline_start_;
};

std::string macrocell_rule_warning(const World& world, const FileFormat& /*format*/)
{
    if (world.rule.cells().range() > 1) {
        return "Golly cannot open macrocell with a range rule; use RLE (.rle)";
    }
    return world.rule.alternates() ? "Golly cannot open macrocell with this B0 rule; use RLE (.rle)"
                                   : "";
}

} // namespace

const FileFormat macrocell_format{
    .name = "macrocell",
    .extensions = {".mc"},
    .recognise = {.signature = [](auto text) { return has_prefix(trimmed(text), "[m2]"); }},
    .read = [](auto text, ReadContext& context) { MacrocellReader(context).read(text); },
    .write = write_macrocell,
    .golly_warning = macrocell_rule_warning,
};

} // namespace life
