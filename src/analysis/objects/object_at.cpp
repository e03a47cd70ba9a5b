#include "life/analysis/objects/object_at.hpp"

#include "life/analysis/settling/orbit.hpp"
#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/core/quantities.hpp"

#include <bit>
#include <deque>
#include <fmt/format.h>

namespace life {
namespace {

constexpr int farthest_from_cursor = 8;
constexpr int generations_followed = 256;
/// The most cells that an object may have, summed over those generations.
constexpr std::size_t most_cells_followed = 2'000'000;
/// Cells touch if they have a neighbour in common, but never from further apart than this.
constexpr int farthest_touch = 32;

std::optional<Point> nearest_cell(const Pattern& cells, Point place)
{
    std::optional<Point> nearest;
    const auto distance = [&](Point cell) {
        const Point way = cell - place;
        return way.x * way.x + way.y * way.y;
    };
    const Rect around = Rect::between(place, place).grown(farthest_from_cursor);
    for (const Point cell : cell_list_of(cells.cropped(around))) {
        nearest = !nearest || distance(cell) < distance(*nearest) ? cell : nearest;
    }
    return nearest;
}

/// The occupied cells of each generation, without those that are the same as the one before.
std::vector<Pattern> generations_of(const World& world, const EngineOptions& options,
                                    const Budget& budget)
{
    std::vector<Pattern> boards{world.cells.occupied()};
    const auto engine = make_engine(options);
    engine->load(world);
    for (int tick = 0; tick < generations_followed; ++tick) {
        engine->advance(1, budget.silent());
        budget.check();
        if (Pattern next = engine->snapshot().cells.occupied(); next != boards.back()) {
            boards.push_back(std::move(next));
        }
    }
    return boards;
}

/// The cells of one generation, each of which can be taken once.
class UntakenCells {
public:
    explicit UntakenCells(Pattern cells) : cells_(std::move(cells)) {}

    /// Moves the untaken cells of `area` to `taken`.
    void take(const Rect& area, CellList& taken)
    {
        constexpr Coord side = leaf_size;
        for (Coord top = area.top & -side; top <= area.bottom; top += side) {
            for (Coord left = area.left & -side; left <= area.right; left += side) {
                Bitmap& rows = bitmap_at({left, top});
                const Rect part = *overlap(area, {left, top, left + side - 1, top + side - 1});
                const std::uint64_t columns = UINT64_MAX >> (side - part.width())
                                                                << (part.left - left);
                for (Coord y = part.top; y <= part.bottom; ++y) {
                    for (auto bits = rows[y - top] & columns; bits != 0; bits &= bits - 1) {
                        taken.emplace_back(Point{left + std::countr_zero(bits), y});
                    }
                    rows[y - top] &= ~columns;
                }
            }
        }
    }

private:
    Bitmap& bitmap_at(Point corner)
    {
        const auto [entry, is_new] = bitmaps_.try_emplace(corner);
        if (is_new) {
            entry->second = cells_.read(corner);
        }
        return entry->second;
    }

    Pattern cells_;
    /// The untaken cells, in bitmaps by their corners. Each is read when it is first needed.
    std::unordered_map<Point, Bitmap, PointHash> bitmaps_;
};

/// Spreads from a cell to those that touch it, and to their parents and children.
class ObjectTracer {
public:
    ObjectTracer(const std::vector<Pattern>& boards, const Rule& rule, Streams streams,
                 const Budget& budget)
        : boards_(boards.begin(), boards.end()), grid_(rule.grid),
          touching_distance_(std::min(2 * rule.range(), farthest_touch)), budget_(budget),
          ship_table_(streams == Streams::separate ? rule.block_table() : nullptr)
    {
    }

    /// The object's cells on the first board. The boards are right only within `area`, so this
    /// gives nothing if the object leaves it.
    std::optional<Pattern> trace(Point start, const Rect& area)
    {
        reached_ = Rect::between(start, start);
        take_group(start, 0, 0);
        while (!waiting_.empty() && area.contains(reached_)) {
            const auto [group, time] = std::move(waiting_.front());
            waiting_.pop_front();
            take_relatives(group, time);
        }
        return area.contains(reached_) ? std::optional(found_.build()) : std::nullopt;
    }

    /// Holds every cell that was followed, and the places that would touch them.
    const Rect& reached() const { return reached_; }

private:
    /// Takes the cells within `distance` of the centre, across a grid's joined edges too.
    void take_near(Point centre, Coord distance, std::size_t time, CellList& taken)
    {
        const Rect square = Rect::between(centre, centre).grown(distance);
        boards_[time].take(square, taken);
        if (grid_.topology == Topology::plane || grid_.area().contains(square)) {
            return;
        }
        const Rect ring = *overlap(square, grid_.area().grown(1));
        for (Coord y = ring.top; y <= ring.bottom; ++y) {
            for (Coord x = ring.left; x <= ring.right; ++x) {
                if (const auto across = grid_.cell_at({x, y}); across && *across != Point{x, y}) {
                    const Coord gone = std::max(std::abs(x - centre.x), std::abs(y - centre.y));
                    boards_[time].take(Rect::between(*across, *across).grown(distance - gone),
                                       taken);
                }
            }
        }
    }

    /// Takes the cells within `distance` of a place, and all that touch them. A spaceship is
    /// followed no further, and is no part of any other object.
    void take_group(Point place, Coord distance, std::size_t time)
    {
        CellList group;
        take_near(place, distance, time, group);
        if (group.empty()) {
            return;
        }
        const bool is_first = followed_ == 0;
        for (std::size_t done = 0; done < group.size(); ++done) {
            budget_.check();
            if (++followed_ > most_cells_followed) {
                throw Error(fmt::format("the object there is too large to follow: the limit is {} "
                                        "cells, summed over {} ticks; select it by its corners",
                                        count_text(most_cells_followed), generations_followed));
            }
            take_near(group[done], touching_distance_, time, group);
        }
        sort_cells(group);
        reached_ = hull(reached_, bounds_of(group).grown(touching_distance_));
        const bool flies = is_small_ship(group);
        if (time == 0 && (is_first || !flies)) {
            std::ranges::for_each(group, [&](Point own) { found_.add_cell(own); });
        }
        if (!flies) {
            waiting_.emplace_back(std::move(group), time);
        }
    }

    void take_relatives(const CellList& group, std::size_t time)
    {
        // At time 0, time - 1 wraps round to a number that the test of `other` rejects.
        for (const std::size_t other : {time - 1, time + 1}) {
            for (std::size_t i = 0; other < boards_.size() && i < group.size(); ++i) {
                budget_.check();
                take_group(group[i], 1, other);
            }
        }
    }

    /// Recognises only the small spaceships of short period that guns fire.
    bool is_small_ship(const CellList& group) const
    {
        constexpr std::size_t most_cells = 20;
        constexpr std::uint64_t longest_period = 8;
        return ship_table_ != nullptr && group.size() <= most_cells &&
               is_spaceship(group, *ship_table_, longest_period);
    }

    std::vector<UntakenCells> boards_;
    Grid grid_;
    Coord touching_distance_;
    const Budget& budget_;
    /// Null if spaceships are followed like anything else.
    const BlockTable* ship_table_;
    /// Groups whose parents and children have yet to be taken, with their generations. The oldest
    /// goes first, so a huge object reaches most_cells_followed while the area to run is small.
    std::deque<std::pair<CellList, std::size_t>> waiting_;
    PatternBuilder found_;
    Rect reached_;
    std::size_t followed_ = 0;
};

/// The part of the world that decides what happens in an area while the object is followed.
Rect causes_of(const Rect& area, const Grid& grid)
{
    const Rect causes = area.grown(generations_followed);
    return grid.topology == Topology::plane || grid.area().contains(causes) ? causes : whole_plane;
}

} // namespace

Pattern object_at(const World& world, Point place, Streams streams, const EngineOptions& options,
                  const Budget& budget)
{
    const Pattern cells = world.cells.occupied();
    const auto start = nearest_cell(cells, place);
    if (!start) {
        return {};
    }
    ObjectTracer present({cells}, world.rule, streams, budget);
    std::optional<Pattern> object = present.trace(*start, whole_plane);
    // A longer range is not followed, since every cell would have thousands of neighbours.
    if (world.rule.range() > 1) {
        return *object;
    }
    // The world may be far too large to run, so only a part is, which grows until it is enough.
    Rect reached = present.reached();
    for (Coord margin = generations_followed;; margin *= 2) {
        const Rect area = reached.grown(margin);
        const Rect causes = causes_of(area, world.rule.grid);
        ObjectTracer tracer(generations_of(world.cropped(causes), options, budget), world.rule,
                            streams, budget);
        object = tracer.trace(*start, causes.contains(*cells.bounds()) ? whole_plane : area);
        if (object) {
            return *object;
        }
        reached = hull(reached, tracer.reached());
    }
}

} // namespace life
