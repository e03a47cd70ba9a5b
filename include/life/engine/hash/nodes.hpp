#pragma once

#include "life/core/pattern/node.hpp"
#include "life/engine/byte_words.hpp"

#include <array>
#include <bit>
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

constexpr std::uint64_t folded_product(std::uint64_t a, std::uint64_t b)
{
    __extension__ using Product = unsigned __int128;
    const Product product = Product{a} * b;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

/// `word(i)` gives each of the words, whose count is even.
template <int count, class Word>
std::uint64_t hash_of_words(Word word)
{
    std::uint64_t sum = 0;
    std::uint64_t salt = 0x243f'6a88'85a3'08d3;
#pragma GCC unroll 8
    for (int i = 0; i < count; i += 2) {
        const std::uint64_t other_salt = folded_product(salt, 0x9e37'79b9'7f4a'7c15);
        sum += folded_product(word(i) ^ salt, word(i + 1) ^ other_salt);
        salt = folded_product(other_salt, 0x9e37'79b9'7f4a'7c15);
    }
    return folded_product(sum, 0xd6e8'feb8'6659'fd93);
}

/// 32 by 32 cells of two states. The lowest bit of a row is its westernmost cell.
struct alignas(64) Leaf {
    using HashKey = Leaf;
    static constexpr int level = 5;

    /// Rows r, r + 8, r + 16 and r + 24 lie side by side, as the widest kernel wants them.
    std::array<std::uint32_t, leaf_side> words;

    static constexpr int word_of_row(int y) { return y % 8 * 4 + y / 8; }
    std::uint32_t& row(int y) { return words[word_of_row(y)]; }
    std::uint32_t row(int y) const { return words[word_of_row(y)]; }

    /// Words 2i and 2i + 1.
    std::uint64_t pair(int i) const
    {
        std::uint64_t both = 0;
        std::memcpy(&both, &words[2 * i], sizeof both);
        return both;
    }

    const HashKey& key() const { return *this; }
    static const Leaf& from(const HashKey& key) { return key; }

    static bool same(const HashKey& a, const HashKey& b)
    {
        std::uint64_t difference = 0;
#pragma GCC unroll 16
        for (int i = 0; i < leaf_side / 2; ++i) {
            difference |= a.pair(i) ^ b.pair(i);
        }
        return difference == 0;
    }

    static std::uint64_t hash(const HashKey& key)
    {
        return hash_of_words<leaf_side / 2>([&](int i) { return key.pair(i); });
    }
};

/// 8 by 8 cells of a byte each. It is small because such cells cost far more to compute than bits.
struct alignas(64) ByteLeaf {
    using HashKey = ByteLeaf;
    static constexpr int level = 3;
    static constexpr int side = 1 << level;

    /// The lowest byte of a row is its westernmost cell.
    std::array<std::uint64_t, side> rows;

    /// Bit x is set if the cell at x, y is occupied.
    std::uint32_t row(int y) const
    {
        return static_cast<std::uint32_t>(bytes_to_bits(nonzero_bytes(rows[y])));
    }

    const HashKey& key() const { return *this; }
    static const ByteLeaf& from(const HashKey& key) { return key; }

    static bool same(const HashKey& a, const HashKey& b)
    {
        std::uint64_t difference = 0;
#pragma GCC unroll 8
        for (int y = 0; y < side; ++y) {
            difference |= a.rows[y] ^ b.rows[y];
        }
        return difference == 0;
    }

    static std::uint64_t hash(const HashKey& key)
    {
        return hash_of_words<side>([&](int y) { return key.rows[y]; });
    }
};

/// The most generations in one step. It is limited by the width of Branch::short_step.
constexpr std::uint64_t longest_step = std::uint64_t{1} << 55;

/// Four squares, and what is known of the future of the square at their centre.
struct alignas(32) Branch {
    using HashKey = Quad;

    Quad quarters;
    /// The centre after a full step: as many generations as a quarter of the branch's side.
    Id result;
    /// The centre after the shorter step that was last asked for, whose length is `short_step`. It
    /// is kept apart from `result`, so that a change of step loses no full result.
    Id short_result;
    std::uint64_t short_step : 56;
    /// When Store::note_use() last saw it, or 0 if not since the last collection.
    std::uint8_t last_used;

    const HashKey& key() const { return quarters; }
    static Branch from(const HashKey& key) { return {key, unknown, unknown, 0, 0}; }

    static bool same(const HashKey& a, const HashKey& b)
    {
        return std::memcmp(&a, &b, sizeof a) == 0;
    }

    static std::uint64_t hash(const HashKey& key)
    {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(key);
        return folded_product(halves[0] ^ 0x243f'6a88'85a3'08d3, halves[1] ^ 0x9e37'79b9'7f4a'7c15);
    }
};

} // namespace life::hashlife
