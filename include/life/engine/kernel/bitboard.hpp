#pragma once

#include <array>
#include <cstdint>

namespace life {

/// A visit computes a tile in a window: the tile with a halo of its neighbours' cells. Each
/// generation makes one more outer ring of the window wrong, or "spoils" it. So the halo's width is
/// the most generations that one visit can advance.
constexpr int window_size = 64;
constexpr int halo_size = 4;
constexpr int tile_size = window_size - 2 * halo_size;

/// The bits of a window's row that are the tile's own.
constexpr std::uint64_t own_columns = (UINT64_MAX >> (2 * halo_size)) << halo_size;

/// One bit for each cell of a window. A word is a row; see RowOrder for which.
struct alignas(64) Window {
    std::array<std::uint64_t, window_size> words;

    [[gnu::always_inline]] void prefetch() const
    {
#pragma GCC unroll 8
        for (std::size_t word = 0; word < words.size(); word += 8) {
            __builtin_prefetch(&words[word]);
        }
    }
};

/// Where each row of a window is stored. Each lane of the vectors runs down its own band of rows,
/// so that the rows above those of one vector are simply the vector before it.
class RowOrder {
public:
    constexpr explicit RowOrder(int lanes)
    {
        const int band = window_size / lanes;
        for (int row = 0; row < window_size; ++row) {
            words_[row] = static_cast<std::uint8_t>(row % band * lanes + row / band);
        }
    }

    constexpr std::uint8_t word_of(std::int64_t row) const { return words_[row]; }

private:
    std::array<std::uint8_t, window_size> words_{};
};

/// One bit plane of one tile, at one generation. Its halo is always clear.
struct Bitboard : Window {
    /// Copies of the rows that the tiles above and below read, together in one cache line.
    std::array<std::uint64_t, halo_size> top;
    std::array<std::uint64_t, halo_size> bottom;

    void copy_edges(const RowOrder& order)
    {
#pragma GCC unroll 4
        for (int i = 0; i < halo_size; ++i) {
            top[i] = words[order.word_of(halo_size + i)];
            bottom[i] = words[order.word_of(tile_size + i)];
        }
    }

    [[gnu::always_inline]] void prefetch() const
    {
        Window::prefetch();
        __builtin_prefetch(&top);
    }

    /// The union of the rows.
    std::uint64_t columns() const
    {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words) {
            all |= word;
        }
        return all;
    }
};

/// The length of a row of Links (see slots.hpp).
constexpr int link_stride = 10;

/// A set of the tiles in a 3 by 3 group: those whose windows hold some given cells of the middle
/// one. The tile at x, y from the north-west one is bit x + y * link_stride.
using Reach = std::uint32_t;

/// The Reach of a tile's cells, from the unions of its top rows, all its rows and its bottom rows.
constexpr Reach reach_of(std::uint64_t top, std::uint64_t all, std::uint64_t bottom)
{
    const auto across = [](std::uint64_t row) {
        constexpr std::uint64_t border = (1 << halo_size) - 1;
        return Reach{(row & border << halo_size) != 0} | Reach{(row & own_columns) != 0} << 1 |
               Reach{(row & border << tile_size) != 0} << 2;
    };
    return across(top) | across(all) << link_stride | across(bottom) << (2 * link_stride);
}

} // namespace life
