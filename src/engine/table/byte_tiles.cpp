#include "life/engine/table/byte_tiles.hpp"

#include "life/core/error.hpp"

namespace life {

namespace {

bool is_unused(const ByteTile& tile)
{
    static constexpr ByteSquare empty;
    return tile.awake == 0 && tile.changed.anywhere == 0 && tile.sides[0].states == empty.states &&
           tile.sides[1].states == empty.states;
}

} // namespace

void ByteTiles::reset(const Rule& rule)
{
    tiles_.clear();
    grid_ = rule.grid;
    area_ = unclamped_area(grid_);
    bytes_per_tile_ = sizeof(ByteTile) + 128 + plane_count(rule.states()) * sizeof(LeafNode);
    at_edge_of_range_ = false;
}

void ByteTiles::check_room(double tiles) const
{
    if (tiles * static_cast<double>(bytes_per_tile_) > static_cast<double>(memory_limit_)) {
        throw memory_error("the pattern", memory_limit_);
    }
}

const ByteTile* ByteTiles::find(Point index) const
{
    const auto found = tiles_.find(index);
    return found != tiles_.end() ? &found->second : nullptr;
}

ByteTile* ByteTiles::at(Point index)
{
    const Rect square = square_area(index);
    const std::optional<Rect> inside = overlap(square, area_);
    if (!inside) {
        return nullptr;
    }
    if (const auto found = tiles_.find(index); found != tiles_.end()) {
        return &found->second;
    }
    WorkScope::check();
    check_room(static_cast<double>(size() + 1));
    ByteTile& tile = tiles_[index];
    tile.index = index;
    tile.inside = inside->moved(Point{} - square.top_left());
    if (grid_.topology != Topology::plane && !area_.contains(square.grown(1))) {
        tile.seams =
            seams_of<StateCopy>(*inside, grid_, square_index_of, [&](Point from, Point to) {
                const Point place = from - square_area(square_index_of(from)).top_left();
                return StateCopy{
                    static_cast<std::uint16_t>(place.y * leaf_size + place.x),
                    static_cast<std::uint16_t>(byte_window_place(to - square.top_left()))};
            });
    }
    at_edge_of_range_ |= !whole_plane.contains(square);
    tile.links[ByteTile::link_to({})] = &tile;
    for (const Direction& direction : directions) {
        if (const auto other = tiles_.find(index + direction.offset()); other != tiles_.end()) {
            tile.links[ByteTile::link_to(direction.offset())] = &other->second;
            other->second.links[ByteTile::link_to(Point{} - direction.offset())] = &tile;
        }
    }
    return &tile;
}

bool ByteTiles::drop_empty()
{
    const std::size_t before = size();
    for (auto entry = tiles_.begin(); entry != tiles_.end();) {
        WorkScope::check();
        if (!is_unused(entry->second)) {
            ++entry;
            continue;
        }
        for (const Direction& direction : directions) {
            if (ByteTile* other = entry->second.links[ByteTile::link_to(direction.offset())]) {
                other->links[ByteTile::link_to(Point{} - direction.offset())] = nullptr;
            }
        }
        entry = tiles_.erase(entry);
    }
    return size() != before;
}

std::uint64_t count_states(const ByteSquare& square, std::uint8_t bits)
{
    unsigned count = 0;
    for (const std::uint8_t state : square.states) {
        count += (state & bits) != 0 ? 1 : 0;
    }
    return count;
}

std::optional<Rect> bounds_of_states(const ByteSquare& square, std::uint8_t bits)
{
    std::array<std::uint8_t, leaf_size> columns{};
    std::array<std::uint8_t, leaf_size> rows{};
    for (int y = 0; y < leaf_size; ++y) {
        std::uint8_t row = 0;
        for (int x = 0; x < leaf_size; ++x) {
            columns[x] |= square.row(y)[x];
            row |= square.row(y)[x];
        }
        rows[y] = row;
    }
    const auto counts = [&](std::uint8_t states) { return (states & bits) != 0; };
    const auto first = [&](const auto& lines) {
        return std::find_if(lines.begin(), lines.end(), counts) - lines.begin();
    };
    const auto last = [&](const auto& lines) {
        return lines.rend() - std::find_if(lines.rbegin(), lines.rend(), counts) - 1;
    };
    if (first(rows) == leaf_size) {
        return std::nullopt;
    }
    return Rect{first(columns), first(rows), last(columns), last(rows)};
}

} // namespace life
