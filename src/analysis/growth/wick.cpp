#include "life/analysis/growth/wick.hpp"

#include "life/analysis/settling/separation.hpp"

#include <map>

namespace life {
namespace {

constexpr std::uint64_t longest_wick_period = 120;
constexpr Coord widest_wick_spark = 16;
/// Keeps the products of coordinates small.
constexpr std::uint64_t longest_wick = 1 << 20;

/// The band of the plane between two lines at right angles to a puffer's `shift`.
struct TrailStretch {
    Point origin;
    Point shift;
    Coord from = 0;
    Coord to = 0;

    Coord along(Point cell) const
    {
        return (cell.x - origin.x) * shift.x + (cell.y - origin.y) * shift.y;
    }
    Coord one_period() const { return along(origin + shift); }
    bool contains(Point cell) const { return along(cell) >= from && along(cell) < to; }

    CellList cut_from(const Cells& cells) const
    {
        CellList list = cell_list_of(cells);
        std::erase_if(list, [this](Point cell) { return !contains(cell); });
        return list;
    }
};

/// A stretch well inside the front part of the world, which has only moved by `shift`. Nothing if
/// that part is short.
std::optional<TrailStretch> stretch_behind_front(const Cells& before, const Cells& after,
                                                 Point shift)
{
    TrailStretch stretch{after.bounds()->top_left(), shift};
    const auto foremost = [&](const Pattern& cells) {
        Coord most = INT64_MIN / 2;
        cells.for_each_cell([&](Point cell) { most = std::max(most, stretch.along(cell)); });
        return most;
    };
    const Pattern changes = after.occupied() ^ before.moved(shift).occupied();
    if (changes.empty() || changes.population() > after.population() / 2) {
        return std::nullopt;
    }
    const Coord rear = foremost(changes);
    const Coord length = foremost(after.occupied()) - rear;
    const Coord one_cell = std::abs(shift.x) + std::abs(shift.y);
    stretch.from = rear + length / 6;
    stretch.to = rear + length / 2;
    return length / 3 >= 3 * stretch.one_period() + 48 * one_cell ? std::optional(stretch)
                                                                  : std::nullopt;
}

/// One period of the stretch's cells, or none unless they repeat in place.
Phases phases_in(const TrailStretch& stretch, Simulation& simulation, std::uint64_t longest_period)
{
    Phases phases{stretch.cut_from(simulation.cells())};
    while (!phases.front().empty() && phases.size() <= longest_period) {
        simulation.advance(1);
        const Rect area = bounds_of(phases.front()).grown(widest_wick_spark);
        CellList next = stretch.cut_from(
            simulation.cells().mapped([&](const Pattern& plane) { return plane.cropped(area); }));
        if (next == phases.front()) {
            return phases;
        }
        phases.push_back(std::move(next));
    }
    return {};
}

/// Adds to `growth` one period's length of the trail, taken from the middle of the stretch.
void count_trail(const Phases& phases, const TrailStretch& stretch, const Rule& rule,
                 const Budget& budget, Growth& growth)
{
    TrailStretch one = stretch;
    one.from = (stretch.from + stretch.to) / 2;
    one.to = one.from + stretch.one_period();
    std::map<std::string, std::uint64_t> counts;
    for (Phases& object : separate_objects(phases, {}, rule, budget)) {
        const CellList& cells = object.front();
        const auto inside =
            std::ranges::count_if(cells, [&](Point cell) { return one.contains(cell); });
        if (inside == 0) {
            continue;
        }
        const Rect box = bounds_of(cells);
        const Coord length = std::abs(stretch.shift.x) * static_cast<Coord>(box.width()) +
                             std::abs(stretch.shift.y) * static_cast<Coord>(box.height());
        if (length > (stretch.to - stretch.from) * 2 / 3) {
            growth.wick_cells += inside;
        } else if (one.contains(cells.front())) {
            keep_one_period(object);
            ++counts[apgcode_of(object, false, ListRule(rule))];
        }
    }
    for (const auto& [apgcode, count] : counts) {
        growth.emits.push_back({.apgcode = apgcode, .count = count});
    }
}

bool has_spaceship(const CellList& cells, const ListRule& rule)
{
    return std::ranges::any_of(
        islands_of(cells_of(cells), {}, rule.reach()),
        [&](const Island& island) { return is_spaceship(island.shape, rule, 8); });
}

} // namespace

std::optional<Growth> find_stretching(const Cells& before, const Cells& after, Simulation& spare,
                                      bool accept_wicks)
{
    const Rect from = *before.bounds();
    const Rect to = after.bounds().value_or(whole_plane);
    if (to.longer_side() > longest_wick) {
        return std::nullopt;
    }
    for (const Coord x : {Coord{0}, to.right - from.right, to.left - from.left}) {
        for (const Coord y : {Coord{0}, to.bottom - from.bottom, to.top - from.top}) {
            const auto stretch =
                x == 0 && y == 0 ? std::nullopt : stretch_behind_front(before, after, {x, y});
            if (!stretch) {
                continue;
            }
            spare.restart_from({0, before});
            const Phases phases =
                phases_in(*stretch, spare, accept_wicks ? longest_wick_period : 2);
            if (phases.empty() || has_spaceship(phases.front(), ListRule(spare.rule()))) {
                continue;
            }
            Growth growth{.growers = {{{x, y}, before, from}}};
            count_trail(phases, *stretch, spare.rule(), spare.budget(), growth);
            return accept_wicks || growth.wick_cells == 0 ? std::optional(growth) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace life
