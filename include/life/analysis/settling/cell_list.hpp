#pragma once

#include "life/world/cells.hpp"

#include <string_view>
#include <vector>

namespace life {

/// A place that is occupied, and its state.
struct ListedCell {
    Coord x = 0;
    Coord y = 0;
    unsigned state = 1;

    ListedCell() = default;
    ListedCell(Point place, unsigned its_state = 1) : x(place.x), y(place.y), state(its_state) {}

    Point place() const { return {x, y}; }
    operator Point() const { return place(); }
    ListedCell moved(Point offset) const { return {place() + offset, state}; }
    auto operator<=>(const ListedCell&) const = default;
};

/// The cells of one object, in reading order. A few cells are stepped and compared far faster in
/// this form than an engine can be loaded.
using CellList = std::vector<ListedCell>;

constexpr bool reads_before(Point a, Point b) { return a.y < b.y || (a.y == b.y && a.x < b.x); }

void sort_cells(CellList& cells);
/// Sorts them into the reading order of their top-left corners.
void sort_places(std::vector<Rect>& places);
CellList cell_list_of(const Cells& cells);
Cells cells_of(const CellList& cells);

/// The list must not be empty.
Rect bounds_of(const CellList& cells);
void move_cells(CellList& cells, Point offset);
/// Makes their bounds start at 0,0, and returns where they started before.
Point move_to_origin(CellList& cells);

/// The offset that takes the cells `from` to the cells `to`, if one does.
std::optional<Point> offset_between(const CellList& from, const CellList& to);

/// If there are too many cells, throws an Error that gives `complaint` and both numbers.
void check_cell_limit(const Count& cells, std::uint64_t limit, std::string_view complaint);

struct CellListHash {
    std::size_t operator()(const CellList& cells) const;
};

} // namespace life
