#pragma once

#include "life/core/work_scope.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace life {

/// Puts the items with the largest `key(item)`, a std::uint64_t, first. Ties keep their order.
///
/// The items are spread over 256 buckets once for each byte in which their keys differ, lowest byte
/// first, so the time is linear however large the keys are.
template <class T, class Key>
void bucket_sort_descending(std::vector<T>& items, Key key)
{
    struct Ticket {
        std::uint64_t key;
        std::size_t index;
    };
    constexpr std::size_t buckets = 256;

    std::vector<Ticket> tickets;
    tickets.reserve(items.size());
    std::uint64_t differing_bits = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        WorkScope::check();
        tickets.push_back({key(items[index]), index});
        differing_bits |= tickets.back().key ^ tickets.front().key;
    }

    std::vector<Ticket> dealt(tickets.size());
    for (unsigned shift = 0; shift < 64; shift += 8) {
        if ((differing_bits >> shift) % buckets == 0) {
            continue;
        }
        const auto bucket_of = [shift](Ticket ticket) { return (~ticket.key >> shift) % buckets; };
        std::array<std::size_t, buckets + 1> starts{};
        for (const Ticket ticket : tickets) {
            ++starts[bucket_of(ticket) + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Ticket ticket : tickets) {
            WorkScope::check();
            dealt[starts[bucket_of(ticket)]++] = ticket;
        }
        tickets.swap(dealt);
    }

    std::vector<T> sorted;
    sorted.reserve(items.size());
    for (const Ticket ticket : tickets) {
        WorkScope::check();
        sorted.push_back(std::move(items[ticket.index]));
    }
    items = std::move(sorted);
}

} // namespace life
