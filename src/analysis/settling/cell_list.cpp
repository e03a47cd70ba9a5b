#include "life/analysis/settling/cell_list.hpp"

#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/core/quantities.hpp"
#include "life/core/work_scope.hpp"

#include <bit>
#include <fmt/format.h>
#include <map>

namespace life {

void sort_cells(CellList& cells)
{
    constexpr std::size_t quick_to_sort = 1 << 16;
    std::sort(cells.begin(), cells.end(), [slow = cells.size() > quick_to_sort](Point a, Point b) {
        if (slow) {
            WorkScope::check();
        }
        return reads_before(a, b);
    });
}

CellList cell_list_of(const Cells& cells)
{
    CellList list;
    cells.occupied().for_each_cell([&](Point cell) {
        list.emplace_back(cell, cells.has_higher_states() ? cells.state_at(cell) : 1);
    });
    sort_cells(list);
    return list;
}

Cells cells_of(const CellList& cells)
{
    std::map<unsigned, PatternBuilder> by_state;
    for (const ListedCell& cell : cells) {
        by_state[cell.state].add_cell(cell);
    }
    Cells all;
    for (auto& [state, builder] : by_state) {
        all = state == 1 ? builder.build() : all.painted(builder.build(), state);
    }
    return all;
}

void sort_places(std::vector<Rect>& places)
{
    std::ranges::sort(places, reads_before, &Rect::top_left);
}

Rect bounds_of(const CellList& cells)
{
    Rect bounds{cells.front().x, cells.front().y, cells.front().x, cells.back().y};
    for (const Point cell : cells) {
        bounds.left = std::min(bounds.left, cell.x);
        bounds.right = std::max(bounds.right, cell.x);
    }
    return bounds;
}

void move_cells(CellList& cells, Point offset)
{
    for (ListedCell& cell : cells) {
        cell = cell.moved(offset);
    }
}

Point move_to_origin(CellList& cells)
{
    const Point corner = bounds_of(cells).top_left();
    move_cells(cells, Point{} - corner);
    return corner;
}

std::optional<Point> offset_between(const CellList& from, const CellList& to)
{
    if (from.empty() || from.size() != to.size()) {
        return std::nullopt;
    }
    const Point offset = to.front().place() - from.front().place();
    const bool same = std::equal(
        from.begin(), from.end(), to.begin(),
        [offset](const ListedCell& a, const ListedCell& b) { return a.moved(offset) == b; });
    return same ? std::optional(offset) : std::nullopt;
}

void check_cell_limit(const Count& cells, std::uint64_t limit, std::string_view complaint)
{
    if (cells > limit) {
        throw Error(fmt::format("{}: {}, and the limit is {}", complaint, count_text(cells),
                                count_text(limit)));
    }
}

std::size_t CellListHash::operator()(const CellList& cells) const
{
    std::uint64_t hash = 0;
    for (const ListedCell& cell : cells) {
        const auto packed =
            static_cast<std::uint64_t>(cell.x) + std::rotl<std::uint64_t>(cell.y, 24);
        hash = (std::rotl(hash, 29) + packed + cell.state) * 0x9e37'79b9'7f4a'7c15;
    }
    return hash;
}

} // namespace life
