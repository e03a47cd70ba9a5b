#pragma once

#include <bit>
#include <cstdint>

namespace life {

/// A set of up to 128 things. The standard bit operations stop at 64.
__extension__ using WideBits = unsigned __int128;

constexpr int count_bits(WideBits bits)
{
    return std::popcount(static_cast<std::uint64_t>(bits)) +
           std::popcount(static_cast<std::uint64_t>(bits >> 64));
}

/// The index of the lowest set bit. `bits` must not be 0.
constexpr int lowest_bit(WideBits bits)
{
    const auto low = static_cast<std::uint64_t>(bits);
    return low != 0 ? std::countr_zero(low)
                    : 64 + std::countr_zero(static_cast<std::uint64_t>(bits >> 64));
}

} // namespace life
