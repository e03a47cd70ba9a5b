#pragma once

#include <bit>
#include <cstdint>

namespace life {

// Eight cells are handled at once, as the bytes of a word.
static_assert(std::endian::native == std::endian::little);
constexpr std::uint64_t one_in_each_byte = 0x0101'0101'0101'0101;

/// 1 in each byte that is not 0.
constexpr std::uint64_t nonzero_bytes(std::uint64_t bytes)
{
    constexpr std::uint64_t low_seven = 0x7f * one_in_each_byte;
    return (((bytes & low_seven) + low_seven) | bytes) >> 7 & one_in_each_byte;
}

/// Spreads the low eight bits over eight bytes, each 0 or 1.
constexpr std::uint64_t bits_to_bytes(std::uint64_t bits)
{
    return nonzero_bytes((bits & 0xff) * one_in_each_byte & 0x8040'2010'0804'0201);
}

/// Bit i is the lowest bit of byte i.
constexpr std::uint64_t bytes_to_bits(std::uint64_t bytes)
{
    return (bytes & one_in_each_byte) * 0x0102'0408'1020'4080 >> 56;
}

} // namespace life
