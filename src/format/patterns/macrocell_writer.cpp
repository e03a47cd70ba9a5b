#include "life/core/work_scope.hpp"
#include "life/format/patterns/macrocell.hpp"
#include "life/format/writing.hpp"
#include "life/world/cell_planes.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <unordered_map>

namespace life {
namespace {

/// The live cells and up to eight planes for the higher states.
constexpr std::size_t most_planes = 9;

/// The same square of each plane.
template <typename Square>
using PlaneStack = std::array<Square, most_planes>;

/// A node's level and its quarters.
using MacrocellKey = std::pair<int, MacrocellQuarters>;

struct MacrocellKeyHash {
    std::size_t operator()(const MacrocellKey& key) const noexcept
    {
        std::size_t hash = key.first;
        for (const MacrocellId quarter : key.second) {
            hash = hash * 0x9e3779b97f4a7c15 + quarter;
        }
        return hash;
    }
};

/// A mask of the square of this level at the top-left of an 8 by 8 block.
constexpr std::uint64_t block_square(int level)
{
    const int size = 1 << level;
    return (0x0101010101010101U >> (64 - macrocell_block_size * size)) * ((1U << size) - 1);
}

std::uint64_t block_at(const Node* leaf, int x, int y)
{
    std::uint64_t block = 0;
    for (int row = 0; leaf != nullptr && row < macrocell_block_size; ++row) {
        block |= (leaf->bitmap()[y + row] >> x & 0xff) << (row * macrocell_block_size);
    }
    return block;
}

struct BlockStates {
    std::uint64_t occupied = 0;
    std::array<std::uint8_t, 64> state_minus_one{};
};

BlockStates states_at(const PlaneStack<const Node*>& leaves, int x, int y)
{
    BlockStates states{block_at(leaves[0], x, y)};
    for (std::size_t plane = 1; plane < most_planes; ++plane) {
        std::uint64_t cells = block_at(leaves[plane], x, y);
        states.occupied |= cells;
        for (; cells != 0; cells &= cells - 1) {
            states.state_minus_one[std::countr_zero(cells)] |=
                static_cast<std::uint8_t>(1U << (plane - 1));
        }
    }
    return states;
}

/// Writes each distinct square once, after its quarters.
class MacrocellWriter {
public:
    MacrocellWriter(bool multi_state, const WriteOptions& options, std::string& out)
        : multi_state_(multi_state), options_(options), out_(out)
    {
    }

    MacrocellId write_tree(const PlaneStack<const Node*>& nodes, int level)
    {
        if (nodes == PlaneStack<const Node*>{}) {
            return 0;
        }
        const auto [known, is_new] = trees_.try_emplace(nodes);
        if (!is_new) {
            return known->second;
        }
        options_.budget.check();
        // The tables that find repeats take more room than the text.
        constexpr std::size_t bytes_per_node = 32;
        check_written_size(out_.size() + Wide{last_id_} * bytes_per_node, options_);
        if (level == leaf_level) {
            return known->second = write_part_of_leaf(nodes, level, 0, 0);
        }
        MacrocellQuarters quarters{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            PlaneStack<const Node*> parts{};
            std::transform(nodes.begin(), nodes.end(), parts.begin(), [&](const Node* node) {
                return node != nullptr ? node->quarters()[quarter].get() : nullptr;
            });
            quarters[quarter] = write_tree(parts, level - 1);
        }
        return known->second = write_branch(level, quarters);
    }

private:
    MacrocellId write_part_of_leaf(const PlaneStack<const Node*>& leaves, int level, int x, int y)
    {
        if (level == macrocell_block_level) {
            if (!multi_state_) {
                return write_block(block_at(leaves[0], x, y));
            }
            return write_states(states_at(leaves, x, y), level, 0);
        }
        const int half = 1 << (level - 1);
        MacrocellQuarters quarters{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            quarters[quarter] = write_part_of_leaf(leaves, level - 1, x + quarter % 2 * half,
                                                   y + quarter / 2 * half);
        }
        return write_branch(level, quarters);
    }

    /// Writes the square whose top-left is cell `first` of the block. At level 0 it writes nothing,
    /// and returns the state of that cell.
    MacrocellId write_states(const BlockStates& block, int level, int first)
    {
        if ((block.occupied >> first & block_square(level)) == 0) {
            return 0;
        }
        if (level == 0) {
            return block.state_minus_one[first] + 1U;
        }
        const int half = 1 << (level - 1);
        MacrocellQuarters quarters{};
        for (int quarter = 0; quarter < 4; ++quarter) {
            const int offset = half * (quarter % 2 + quarter / 2 * macrocell_block_size);
            quarters[quarter] = write_states(block, level - 1, first + offset);
        }
        return write_branch(level, quarters);
    }

    MacrocellId write_block(std::uint64_t block)
    {
        if (block == 0) {
            return 0;
        }
        const auto [known, is_new] = blocks_.try_emplace(block, last_id_ + 1);
        if (is_new) {
            ++last_id_;
            std::array<char, macrocell_block_size*(macrocell_block_size + 1)> line;
            std::size_t length = 0;
            for (; block != 0; block >>= macrocell_block_size) {
                for (int x = 0; x < macrocell_block_size; ++x) {
                    line[length + x] = ".*"[block >> x & 1];
                }
                length += std::bit_width(block & 0xff);
                line[length++] = '$';
            }
            out_.append(line.data(), length).push_back('\n');
        }
        return known->second;
    }

    MacrocellId write_branch(int level, const MacrocellQuarters& quarters)
    {
        if (quarters == MacrocellQuarters{}) {
            return 0;
        }
        const auto [known, is_new] = branches_.try_emplace({level, quarters}, last_id_ + 1);
        if (is_new) {
            ++last_id_;
            out_ += fmt::format("{} {} {} {} {}\n", level, quarters[0], quarters[1], quarters[2],
                                quarters[3]);
        }
        return known->second;
    }

    bool multi_state_;
    const WriteOptions& options_;
    std::string& out_;
    MacrocellId last_id_ = 0;
    DeferredFree<std::map<PlaneStack<const Node*>, MacrocellId>> trees_;
    DeferredFree<std::unordered_map<std::uint64_t, MacrocellId>> blocks_;
    DeferredFree<std::unordered_map<MacrocellKey, MacrocellId, MacrocellKeyHash>> branches_;
};

/// The level of the smallest root that covers the cells, and at least leaf_level.
int macrocell_root_level(const Rect& cells)
{
    for (int level = leaf_level;; ++level) {
        const WidePoint corner = macrocell_corner(level);
        const Wide size = Wide{1} << level;
        if (cells.left >= corner.x && cells.right < corner.x + size && cells.top >= corner.y &&
            cells.bottom < corner.y + size) {
            return level;
        }
    }
}

} // namespace

void write_macrocell(const World& world, const Notes& notes, const WriteOptions& options,
                     std::string& out)
{
    out += fmt::format("[M2] (life)\n#R {}\n", world.rule.name());
    if (!world.generation.is_zero()) {
        out += fmt::format("#G {}\n", world.generation.to_string());
    }
    write_notes(notes, tagged_notes, out);

    const int level = macrocell_root_level(world.bounds().value_or(Rect{}));
    PlaneStack<NodePtr> trees;
    PlaneStack<const Node*> roots{};
    const Planes planes = planes_of(world.cells);
    for (std::size_t plane = 0; plane < planes.size(); ++plane) {
        trees[plane] = planes[plane].window(level, macrocell_corner(level));
        roots[plane] = trees[plane].get();
    }
    // Under a rule file, even one with two states, Golly cannot read the two-state 8 by 8 leaves.
    const bool multi_state = world.rule.states() > 2 || !world.rule.cells().definition().empty();
    MacrocellWriter(multi_state, options, out).write_tree(roots, level);
}

} // namespace life
