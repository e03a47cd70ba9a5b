#pragma once

#include "life/format/pattern_file.hpp"

#include <array>
#include <cstdint>

// What the macrocell reader and writer share.

namespace life {

/// Nodes are numbered from 1 in the order of their lines. 0 is an empty square.
using MacrocellId = std::uint32_t;
using MacrocellQuarters = std::array<MacrocellId, 4>;

/// A two-state leaf is a block of 8 by 8 cells, held here with the cell at x, y as bit 8y + x.
constexpr int macrocell_block_level = 3;
constexpr int macrocell_block_size = 1 << macrocell_block_level;

/// The top-left corner of a root of this level. Golly starts the root's south-east quarter at 0,1.
constexpr WidePoint macrocell_corner(int level)
{
    const Wide half = Wide{1} << (level - 1);
    return {-half, 1 - half};
}

void write_macrocell(const World& world, const Notes& notes, const WriteOptions& options,
                     std::string& out);

} // namespace life
