#pragma once

#include "life/core/work_scope.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace life {

/// Union-find over the numbers below a size, which must be less than 2^31.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : links_(size, -1) {}

    /// The root of the set that holds `member`.
    std::size_t find(std::size_t member)
    {
        while (links_[member] >= 0) {
            const std::int32_t parent = links_[member];
            if (links_[parent] >= 0) {
                links_[member] = links_[parent];
            }
            member = links_[member];
        }
        return member;
    }

    void join(std::size_t a, std::size_t b)
    {
        std::size_t larger = find(a);
        std::size_t smaller = find(b);
        if (larger == smaller) {
            return;
        }
        if (links_[larger] > links_[smaller]) {
            std::swap(larger, smaller);
        }
        links_[larger] += links_[smaller];
        links_[smaller] = static_cast<std::int32_t>(larger);
    }

    struct Labels {
        /// Each member's set. Sets are numbered from 0, in the order of their first members.
        std::vector<std::uint32_t> of;
        std::uint32_t count = 0;
    };

    Labels labels()
    {
        Labels result{std::vector<std::uint32_t>(links_.size(), UINT32_MAX)};
        for (std::size_t member = 0; member < links_.size(); ++member) {
            WorkScope::check();
            std::uint32_t& label = result.of[find(member)];
            if (label == UINT32_MAX) {
                label = result.count++;
            }
            result.of[member] = label;
        }
        return result;
    }

private:
    /// A member's parent, or for a root, minus the size of its set.
    std::vector<std::int32_t> links_;
};

} // namespace life
