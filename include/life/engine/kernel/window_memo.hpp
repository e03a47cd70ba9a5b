#pragma once

#include "life/engine/kernel/bitboard.hpp"

#include <memory>
#include <vector>

namespace life {

/// Caches the results of windows that recur, as around an oscillator whose period keeps its tile
/// from sleeping. It serves one rule, one stride and one thread.
class WindowMemo {
public:
    static constexpr std::size_t most_bytes = 16 << 20;

    /// Where a window's result is, or is to be written. It lasts until the next call.
    struct ResultPlace {
        Window& result;
        bool is_known;
    };

    /// Forgets everything if it holds more than this.
    void set_limit(std::size_t bytes);
    void clear();
    ResultPlace place_for(const Window& window);

    std::uint64_t hits() const { return hits_; }

private:
    struct Evolution {
        Window before;
        Window after;
    };
    struct IndexEntry {
        /// Some bits of the hash.
        std::uint16_t tag = 0;
        /// The index in kept_ plus 1, or 0 in a free entry.
        std::uint16_t number = 0;
    };

    bool has_room();
    bool was_seen(std::uint64_t hash);

    Window unkept_{};
    std::vector<std::unique_ptr<Evolution>> kept_;
    /// A hash table of kept_, by linear probing.
    std::vector<IndexEntry> index_;
    std::size_t capacity_ = 0;
    /// Windows that came back and found no room.
    std::size_t refused_ = 0;
    std::uint64_t hits_ = 0;

    /// A Bloom filter of recent hashes. Only a window seen twice is kept, which keeps chaos out.
    std::vector<std::uint64_t> seen_;
    std::size_t seen_count_ = 0;
};

} // namespace life
