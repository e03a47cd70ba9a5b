#include "life/engine/tile/rim.hpp"

#include "life/engine/grid_edges.hpp"
#include "life/engine/tile/layout.hpp"

namespace life {

namespace {

Window cells_inside(Point tile, const Rect& area, const RowOrder& order)
{
    const Rect inside = *overlap(tile_area(tile, halo_size), area);
    const Point corner = window_corner(tile);
    const std::uint64_t row = UINT64_MAX >> (window_size - inside.width())
                                                << (inside.left - corner.x);
    Window cells{};
    for (Coord y = inside.top; y <= inside.bottom; ++y) {
        cells.words[order.word_of(y - corner.y)] = row;
    }
    return cells;
}

std::vector<Seam> seams_of(Point tile, const Grid& grid, const RowOrder& order)
{
    const Rect area = unclamped_area(grid);
    std::vector<Seam> seams;
    for_each_joined_cell(*overlap(tile_area(tile), area), grid, [&](Point place, Point source) {
        auto seam = std::ranges::find(seams, tile_of(source), &Seam::tile);
        if (seam == seams.end()) {
            seam = seams.insert(seam, Seam{tile_of(source), {}});
        }
        const Point from = source - window_corner(seam->tile);
        const Point to = place - window_corner(tile);
        seam->copies.push_back({order.word_of(from.y), static_cast<std::uint8_t>(from.x),
                                order.word_of(to.y), static_cast<std::uint8_t>(to.x)});
    });
    return seams;
}

} // namespace

void Seam::copy_cells(const Window& from, Window& to) const
{
    for (const CellCopy copy : copies) {
        to.words[copy.to_word] |= (from.words[copy.from_word] >> copy.from_bit & 1) << copy.to_bit;
    }
}

Rim rim_of(Point tile, const Grid& grid, const RowOrder& order)
{
    return {cells_inside(tile, unclamped_area(grid), order),
            grid.topology == Topology::plane ? std::vector<Seam>{} : seams_of(tile, grid, order)};
}

} // namespace life
