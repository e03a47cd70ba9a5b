#pragma once

#include "life/core/pattern/node.hpp"
#include "life/engine/byte_words.hpp"
#include "life/engine/wide_bits.hpp"

#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>

namespace life::hashlife {

/// Names a square of cells. Equal squares have equal ids.
using Id = std::uint32_t;
/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

/// The empty square, of any size.
constexpr Id nothing = 0;
/// Set in the id of a leaf. The other bits are a place in the pool of leaves or of branches.
constexpr Id leaf_flag = Id{1} << 31;
/// In place of a result that has not been computed.
constexpr Id unknown = UINT32_MAX;

constexpr bool is_leaf(Id id) { return (id & leaf_flag) != 0; }
constexpr std::uint32_t place_of(Id id) { return id & ~leaf_flag; }

/// The level of a Pattern's bitmaps.
constexpr int bitmap_level = life::leaf_level;
constexpr int leaf_side = life::leaf_size / 2;

/// 32 by 32 cells of two states. The lowest bit of a row is its westernmost cell.
struct alignas(64) Leaf {
    static constexpr int level = 5;

    /// Rows r, r + 8, r + 16 and r + 24 lie side by side, as the widest kernel wants them.
    std::array<std::uint32_t, leaf_side> words;

    static constexpr int word_of_row(int y) { return y % 8 * 4 + y / 8; }
    std::uint32_t& row(int y) { return words[word_of_row(y)]; }
    std::uint32_t row(int y) const { return words[word_of_row(y)]; }
};

/// 8 by 8 cells of a byte each. It is small because such cells cost far more to compute than bits.
struct alignas(64) ByteLeaf {
    static constexpr int level = 3;
    static constexpr int side = 1 << level;

    /// The lowest byte of a row is its westernmost cell.
    std::array<std::uint64_t, side> rows;

    /// Bit x is set if the cell at x, y is occupied.
    std::uint32_t row(int y) const
    {
        return static_cast<std::uint32_t>(bytes_to_bits(nonzero_bytes(rows[y])));
    }
};

/// The most generations in one step.
constexpr std::uint64_t longest_step = std::uint64_t{1} << 55;

/// Four squares, and what is known of the future of the square at their centre.
struct alignas(32) Branch {
    Quad quarters;
    /// The centre after a full step: as many generations as a quarter of the branch's side.
    Id result = unknown;
    /// The centre after the shorter step that was last asked for, whose name is `short_step`. It
    /// is kept apart from `result`, so that a change of step loses no full result.
    Id short_result = unknown;
    /// The leaf that holds its Traffic, if it has been surveyed since the last collection.
    Id traffic = unknown;
    std::uint16_t short_step = 0;
    /// When Store::note_use() last saw it, or 0 if not since the last collection.
    std::uint8_t last_used = 0;
};

// For the ids of a Branch that two threads may find at once. Either one's answer is right.
inline Id read_shared(Id& id) { return std::atomic_ref(id).load(std::memory_order_acquire); }
inline void write_shared(Id& id, Id value)
{
    std::atomic_ref(id).store(value, std::memory_order_release);
}

// A NodePool finds a node by its key. A branch's key is its quarters, and a leaf is its own key.
inline const Quad& key_of(const Branch& branch) { return branch.quarters; }
template <class AnyLeaf>
const AnyLeaf& key_of(const AnyLeaf& leaf)
{
    return leaf;
}

inline void set_key(Branch& branch, const Quad& key) { branch.quarters = key; }
template <class AnyLeaf>
void set_key(AnyLeaf& leaf, const AnyLeaf& key)
{
    leaf = key;
}

template <class AnyKey>
constexpr int word_count = sizeof(AnyKey) / sizeof(std::uint64_t);

/// Bytes 8i to 8i + 7.
template <class AnyKey>
std::uint64_t word_at(const AnyKey& key, int i)
{
    std::uint64_t word = 0;
    std::memcpy(&word, reinterpret_cast<const char*>(&key) + i * sizeof word, sizeof word);
    return word;
}

template <class AnyKey>
bool same_key(const AnyKey& a, const AnyKey& b)
{
    std::uint64_t difference = 0;
#pragma GCC unroll 16
    for (int i = 0; i < word_count<AnyKey>; ++i) {
        difference |= word_at(a, i) ^ word_at(b, i);
    }
    return difference == 0;
}

constexpr std::uint64_t folded_product(std::uint64_t a, std::uint64_t b)
{
    const WideBits product = WideBits{a} * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

inline std::uint64_t hash_of_key(const Quad& key)
{
    return folded_product(word_at(key, 0) ^ 0x243f'6a88'85a3'08d3,
                          word_at(key, 1) ^ 0x9e37'79b9'7f4a'7c15);
}

template <class AnyLeaf>
std::uint64_t hash_of_key(const AnyLeaf& key)
{
    std::uint64_t sum = 0;
    std::uint64_t salt = 0x243f'6a88'85a3'08d3;
#pragma GCC unroll 8
    for (int i = 0; i < word_count<AnyLeaf>; i += 2) {
        const std::uint64_t other_salt = folded_product(salt, 0x9e37'79b9'7f4a'7c15);
        sum += folded_product(word_at(key, i) ^ salt, word_at(key, i + 1) ^ other_salt);
        salt = folded_product(other_salt, 0x9e37'79b9'7f4a'7c15);
    }
    return folded_product(sum, 0xd6e8'feb8'6659'fd93);
}

} // namespace life::hashlife
