#pragma once

#include "life/core/budget.hpp"
#include "life/core/pattern/node.hpp"
#include "life/system/files.hpp"

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// The cells of a saved game: one line for each distinct node of all its patterns, numbered from 1.
// A leaf is "6", the index of its first live row, and its rows from there in hexadecimal. A branch
// is its level and the numbers of its four quarters, with 0 for an empty one.

namespace life {

/// Nodes get their numbers before their lines are written, so that the caller can first see whether
/// there is room for them.
class NodeTableWriter {
public:
    explicit NodeTableWriter(const Budget& budget) : budget_(budget) {}

    /// Numbers the node and its descendants, and returns its number. If the unwritten lines come to
    /// more than `room`, it gives up and the result is invalid: call discard() then.
    std::size_t add(const NodePtr& node);
    std::size_t unwritten_bytes() const { return unwritten_bytes_; }
    void write(const ByteSink& sink);
    /// Forgets the nodes that were added since the last write().
    void discard();

    /// The most bytes that the unwritten lines may take.
    std::size_t room = SIZE_MAX;

private:
    template <class Visit>
    void for_each_field(const Node& node, Visit visit) const;

    Budget budget_;
    std::unordered_map<const Node*, std::size_t> numbers_;
    std::vector<const Node*> unwritten_;
    std::size_t unwritten_bytes_ = 0;
};

/// Its functions throw Error for a damaged line or an unknown number. The caller adds the file's
/// name and the line number.
class NodeTableReader {
public:
    explicit NodeTableReader(std::size_t memory_limit) : memory_limit_(memory_limit) {}

    void read_line(std::string_view line);
    const NodePtr& node(std::size_t number) const;

private:
    std::size_t memory_limit_;
    std::vector<NodePtr> nodes_{nullptr};
};

} // namespace life
