#include "life/analysis/settling/list_rule.hpp"

#include "life/analysis/settling/simulation.hpp"
#include "life/core/work_scope.hpp"
#include "life/rule/life_like/tables.hpp"

namespace life {
namespace {

/// The cells of one row that are still to be read.
struct RowCursor {
    const ListedCell* next;
    const ListedCell* end;

    Coord column() const { return next == end ? INT64_MAX : next->x; }

    unsigned take(Coord x)
    {
        const bool live = column() == x;
        next += live ? 1 : 0;
        return live ? 1 : 0;
    }
};

RowCursor row_from(const ListedCell* first, const ListedCell* end, Coord y)
{
    return {first, std::find_if(first, end, [y](Point cell) { return cell.y != y; })};
}

/// Slides a 3 by 3 window along three rows, leaping over the gaps.
template <class Visit>
void for_each_block_in_row(RowCursor above, RowCursor level, RowCursor below, Coord y, Visit visit)
{
    constexpr unsigned staying_columns = 0b011'011'011;
    unsigned window = 0;
    for (Coord east = 0;; ++east) {
        window &= staying_columns;
        if (window == 0) {
            east = std::min({above.column(), level.column(), below.column()});
            if (east == INT64_MAX) {
                return;
            }
        }
        window = window << 1 | above.take(east) << 6 | level.take(east) << 3 | below.take(east);
        visit(Point{east - 1, y}, window);
    }
}

/// Visits each place on or beside a cell, in reading order, with its index in a BlockTable.
template <class Visit>
void for_each_block(const CellList& cells, Visit visit)
{
    const ListedCell* const end = cells.data() + cells.size();
    const ListedCell* first = cells.data();
    for (Coord y = INT64_MIN; first != end; ++y) {
        WorkScope::check();
        y = std::max(y, first->y - 1);
        const RowCursor above = row_from(first, end, y - 1);
        const RowCursor level = row_from(above.end, end, y);
        for_each_block_in_row(above, level, row_from(level.end, end, y + 1), y, visit);
        first = above.end;
    }
}

CellList without_dying(CellList cells)
{
    std::erase_if(cells, [](const ListedCell& cell) { return cell.state > 1; });
    return cells;
}

/// Applies Generations decay. `next` is what the table makes of the live cells of `now`. Each cell
/// of `now` that does not survive goes to its next state, and none is born on a dying cell.
CellList with_decay(const CellList& now, const CellList& next, unsigned states)
{
    CellList all;
    auto coming = next.begin();
    for (const ListedCell& cell : now) {
        for (; coming != next.end() && reads_before(*coming, cell); ++coming) {
            all.push_back(*coming);
        }
        const bool wanted = coming != next.end() && coming->place() == cell.place();
        coming += wanted ? 1 : 0;
        const unsigned state = wanted && cell.state == 1 ? 1 : cell.state + 1;
        if (state < states) {
            all.emplace_back(cell, state);
        }
    }
    all.insert(all.end(), coming, next.end());
    return all;
}

} // namespace

ListRule::ListRule(const Rule& rule) : states_(rule.states()), alternates_(rule.alternates())
{
    if (is_life_like(rule)) {
        tables_ = stored_tables(rule);
    } else {
        other_ = rule.on({});
        engine_ = make_short_run_engine({.rule = *other_}, {});
    }
}

CellList stepped_by(Engine& engine, const Rule& rule, const CellList& cells)
{
    const bool is_odd = rule.alternates() && !cells.empty() && cells.front().state == 2;
    const Cells all = cells_of(cells);
    engine.load(
        {.rule = rule, .generation = is_odd ? 1 : 0, .cells = is_odd ? all.occupied() : all});
    engine.advance(1, {});
    return cell_list_of(cells_with_parity(engine.snapshot()));
}

CellList ListRule::stepped(const CellList& cells) const
{
    if (other_) {
        return stepped_by(*engine_, *other_, cells);
    }
    const BlockTable& table = table_for(cells);
    const unsigned state = alternates_ && !is_odd(cells) ? 2 : 1;
    CellList next;
    next.reserve(cells.size() + 8);
    const auto apply = [&](Point place, unsigned block) {
        if (table[block]) {
            next.emplace_back(place, state);
        }
    };
    if (states_ > 2) {
        for_each_block(without_dying(cells), apply);
        return with_decay(cells, next, states_);
    }
    for_each_block(cells, apply);
    return next;
}

BlockTable ListRule::blocks_in(const CellList& cells) const
{
    BlockTable seen = 1;
    for_each_block(states_ > 2 ? without_dying(cells) : cells, [&](Point place, unsigned block) {
        const bool dying = states_ > 2 && (block & centre_bit) == 0 &&
                           std::binary_search(cells.begin(), cells.end(), place, reads_before);
        seen[dying ? 0 : block] = true;
    });
    return seen;
}

std::vector<Point> places_around(const CellList& cells)
{
    std::vector<Point> places;
    for_each_block(cells, [&](Point place, unsigned /*block*/) { places.push_back(place); });
    return places;
}

Cells cells_with_parity(const World& world)
{
    return world.rule.alternates() && world.generation.bit(0)
               ? Cells().painted(world.cells.live(), 2)
               : world.cells;
}

} // namespace life
