#include "life/engine/tile/rim.hpp"

#include "life/engine/tile/layout.hpp"

namespace life {

void copy_cells(const Seam<CellCopy>& seam, const Window& from, Window& to)
{
    for (const CellCopy copy : seam.copies) {
        to.words[copy.to_word] |= (from.words[copy.from_word] >> copy.from_bit & 1) << copy.to_bit;
    }
}

Rim rim_of(Point tile, const Grid& grid, const RowOrder& order)
{
    const Rect area = unclamped_area(grid);
    const Point corner = window_corner(tile);
    const Rect inside = overlap(tile_area(tile, halo_size), area)->moved(Point{} - corner);
    const std::uint64_t row = UINT64_MAX >> (window_size - inside.width()) << inside.left;
    Rim rim{};
    for (Coord y = inside.top; y <= inside.bottom; ++y) {
        rim.inside.words[order.word_of(y)] = row;
    }
    const auto make_copy = [&](Point source, Point place) {
        const Point from = source - window_corner(tile_of(source));
        const Point to = place - corner;
        return CellCopy{order.word_of(from.y), static_cast<std::uint8_t>(from.x),
                        order.word_of(to.y), static_cast<std::uint8_t>(to.x)};
    };
    if (grid.topology != Topology::plane) {
        rim.seams = seams_of<CellCopy>(*overlap(tile_area(tile), area), grid, tile_of, make_copy);
    }
    return rim;
}

} // namespace life
