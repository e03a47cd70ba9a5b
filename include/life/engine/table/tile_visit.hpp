#pragma once

#include "life/engine/kernel/tree_kernel.hpp"
#include "life/engine/table/byte_tiles.hpp"

namespace life {

/// These rows, and those above and below them.
constexpr RowSet with_adjacent_rows(RowSet rows) { return rows | rows << 1 | rows >> 1; }

/// One thread's scratch space for computing a tile.
class TileVisitor {
public:
    /// Computes the tile's awake rows from the `present` side of the tiles into its other side, and
    /// notes which have changed there. It writes to no other tile.
    void visit(ByteTile& tile, int present, const ByteTiles& tiles, const TreeKernel& kernel);

private:
    using ByteWindow =
        std::array<std::uint8_t, byte_window_side * byte_window_side + TreeKernel::overrun>;

    void gather(const ByteTile& tile, int present, const ByteTiles& tiles);
    void keep_rows(ByteTile& tile, int side, int top, int end);

    ByteWindow cells_{};
    ByteWindow next_{};
};

} // namespace life
