#include "life/game/storage/node_table.hpp"

#include "life/core/error.hpp"

#include <bit>
#include <charconv>
#include <utility>

namespace life {
namespace {

std::size_t digits_in(std::uint64_t number, int base)
{
    std::array<char, 24> digits;
    return base == 16 ? (std::bit_width(number | 1) + 3) / 4
                      : std::to_chars(digits.begin(), digits.end(), number).ptr - digits.data();
}

std::uint64_t take_table_number(std::string_view& line, int base)
{
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    std::uint64_t number = 0;
    const auto [end, fault] = std::from_chars(line.begin(), line.end(), number, base);
    if (fault != std::errc{}) {
        throw Error("expected a number");
    }
    line = {end, line.end()};
    return number;
}

NodePtr read_table_leaf(std::string_view line)
{
    Bitmap rows{};
    for (std::uint64_t y = take_table_number(line, 10); !line.empty(); ++y) {
        if (y >= rows.size()) {
            throw Error("a leaf has more than 64 rows");
        }
        rows[y] = take_table_number(line, 16);
    }
    return make_leaf(rows);
}

} // namespace

/// Calls `visit` with each number of the node's line, and the base that it is written in.
template <class Visit>
void NodeTableWriter::for_each_field(const Node& node, Visit visit) const
{
    visit(node.level, 10);
    if (node.is_leaf()) {
        visit(node.extent.top, 10);
        for (std::uint64_t y = node.extent.top; y <= node.extent.bottom; ++y) {
            visit(node.bitmap()[y], 16);
        }
    } else {
        for (const NodePtr& quarter : node.quarters()) {
            visit(quarter ? numbers_.at(quarter.get()) : 0, 10);
        }
    }
}

std::size_t NodeTableWriter::add(const NodePtr& node)
{
    if (!node) {
        return 0;
    }
    if (const auto known = numbers_.find(node.get()); known != numbers_.end()) {
        return known->second;
    }
    budget_.check();
    for (int quarter = 0; !node->is_leaf() && quarter < 4 && unwritten_bytes_ <= room; ++quarter) {
        add(node->quarters()[quarter]);
    }
    if (unwritten_bytes_ > room) {
        return 0;
    }
    for_each_field(*node, [&](std::uint64_t number, int base) {
        unwritten_bytes_ += digits_in(number, base) + 1;
    });
    unwritten_.push_back(node.get());
    return numbers_.emplace(node.get(), numbers_.size() + 1).first->second;
}

void NodeTableWriter::write(const ByteSink& sink)
{
    std::array<char, 20 * leaf_size> line;
    for (const Node* node : std::exchange(unwritten_, {})) {
        char* end = line.data();
        for_each_field(*node, [&](std::uint64_t number, int base) {
            end = std::to_chars(end, line.end(), number, base).ptr;
            *end++ = ' ';
        });
        end[-1] = '\n';
        sink({line.data(), end});
    }
    unwritten_bytes_ = 0;
}

void NodeTableWriter::discard()
{
    for (const Node* node : std::exchange(unwritten_, {})) {
        numbers_.erase(node);
    }
    unwritten_bytes_ = 0;
}

void NodeTableReader::read_line(std::string_view line)
{
    if (nodes_.size() > memory_limit_ / sizeof(LeafNode)) {
        throw memory_error("the saved game", memory_limit_);
    }
    const std::uint64_t level = take_table_number(line, 10);
    if (level < leaf_level || level > max_node_level) {
        throw Error("expected a node's level, from 6 to 64");
    }
    if (level == leaf_level) {
        nodes_.push_back(read_table_leaf(line));
        return;
    }
    Quarters quarters;
    for (NodePtr& quarter : quarters) {
        quarter = node(take_table_number(line, 10));
        if (quarter && quarter->level + 1U != level) {
            throw Error("a node's quarter is of the wrong level");
        }
    }
    if (!line.empty()) {
        throw Error("a node has more than four quarters");
    }
    nodes_.push_back(make_branch(static_cast<int>(level), std::move(quarters)));
}

const NodePtr& NodeTableReader::node(std::size_t number) const
{
    if (number >= nodes_.size()) {
        throw Error("there is no node " + std::to_string(number) + " before this line");
    }
    return nodes_[number];
}

} // namespace life
