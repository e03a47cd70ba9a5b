#pragma once

#include "life/core/pattern/builder.hpp"

#include <bitset>

namespace life {

/// Conway's rule on a small board with dead cells all round, in a few machine words. A search tries
/// thousands of such boards in the time that it takes to load an engine with a hundred.
template <int width, int height>
struct WalledBoard {
    /// Each row ends in a bit that is always clear, and keeps it apart from the next row.
    static constexpr int stride = width + 1;
    static constexpr Rect area = Rect::centred(width, height);
    using Bits = std::bitset<std::size_t{stride} * height>;

    static constexpr std::size_t bit_of(Point cell)
    {
        return (cell.y - area.top) * stride + cell.x - area.left;
    }

    /// The cells with the given number of neighbours.
    struct Neighbours {
        Bits two, three;
    };

    static Neighbours neighbours_in(const Bits& cells)
    {
        // The sum of each cell's two neighbours in its row, and of those with the cell itself.
        const Bits beside_ones = (cells << 1) ^ (cells >> 1);
        const Bits beside_twos = (cells << 1) & (cells >> 1);
        const Bits row_ones = beside_ones ^ cells;
        const Bits row_twos = beside_twos | (beside_ones & cells);

        const auto [ones, carry] = add(row_ones << stride, row_ones >> stride, beside_ones);
        const auto [twos, fours] = add(row_twos << stride, row_twos >> stride, beside_twos);
        const Bits two_or_three = (twos ^ carry) & ~fours & inside;
        return {two_or_three & ~ones, two_or_three & ones};
    }

    static Bits tick(const Bits& cells)
    {
        const Neighbours count = neighbours_in(cells);
        return count.three | (count.two & cells);
    }

    static Bits bits_of(const Pattern& cells)
    {
        Bits bits;
        cells.cropped(area).for_each_cell([&](Point cell) { bits.set(bit_of(cell)); });
        return bits;
    }

    static Pattern pattern_of(const Bits& bits)
    {
        PatternBuilder builder;
        for (Coord bit = 0; bit < std::ssize(bits); ++bit) {
            if (bits[bit]) {
                builder.add_cell(area.top_left() + Point{bit % stride, bit / stride});
            }
        }
        return builder.build();
    }

private:
    /// The low and the high bit of each sum.
    static std::pair<Bits, Bits> add(const Bits& a, const Bits& b, const Bits& c)
    {
        return {a ^ b ^ c, (a & b) | (c & (a ^ b))};
    }

    static inline const Bits inside = [] {
        Bits bits;
        for (std::size_t bit = 0; bit < bits.size(); ++bit) {
            bits[bit] = bit % stride != width;
        }
        return bits;
    }();
};

} // namespace life
