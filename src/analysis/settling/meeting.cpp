#include "life/analysis/settling/meeting.hpp"

#include <numeric>

namespace life {
namespace {

constexpr Wide never = Wide{1} << 100;
/// Neighbours whose phases take longer than this to line up again are taken to meet.
constexpr std::uint64_t longest_joint_period = 1 << 16;

/// A range of coordinates or of times, both ends included.
struct Interval {
    Wide low;
    Wide high;

    bool empty() const { return low > high; }
    bool overlaps(Interval other) const { return low <= other.high && other.low <= high; }
};

/// A box, at time 0, that always holds an orbit's cells and their neighbours if it glides evenly at
/// their velocity. So groups can meet only while their boxes overlap.
struct MovingBox {
    Interval x;
    Interval y;
    const Orbit* orbit;
};

MovingBox moving_box_of(const PlacedOrbit& placed)
{
    const auto interval = [](Wide corner, Coord low, Coord high, Coord shift) {
        return Interval{corner + low - std::max<Coord>(shift, 0),
                        corner + high - std::min<Coord>(shift, 0)};
    };
    const Orbit& orbit = *placed.orbit;
    const Rect box = orbit.envelope.grown(orbit.reach / 2);
    return {interval(placed.corner.x, box.left, box.right, orbit.shift.x),
            interval(placed.corner.y, box.top, box.bottom, orbit.shift.y), &orbit};
}

/// The part of `times` in which interval `a`, gaining `gain / scale` cells a generation, overlaps
/// `b`.
Interval times_near_on_axis(Interval a, Interval b, Wide gain, Wide scale, Interval times)
{
    if (gain < 0) {
        return times_near_on_axis(b, a, -gain, scale, times);
    }
    const Wide arrives = (b.low - a.high) * scale;
    const Wide leaves = (b.high - a.low) * scale;
    if (times.empty() || leaves < gain * times.low || (gain == 0 && arrives > 0)) {
        return {1, 0};
    }
    if (gain == 0) {
        return times;
    }
    return {std::max(times.low, divide_down(arrives, gain)),
            std::min(times.high, divide_down(leaves, gain))};
}

Interval times_near(const MovingBox& a, const MovingBox& b, Interval times)
{
    const Wide period_a = a.orbit->period();
    const Wide period_b = b.orbit->period();
    const Wide gain_x = a.orbit->shift.x * period_b - b.orbit->shift.x * period_a;
    const Wide gain_y = a.orbit->shift.y * period_b - b.orbit->shift.y * period_a;
    times = times_near_on_axis(a.x, b.x, gain_x, period_a * period_b, times);
    return times_near_on_axis(a.y, b.y, gain_y, period_a * period_b, times);
}

/// The groups that have one velocity, from west to east.
struct SameVelocitySet {
    MovingBox whole;
    std::vector<std::size_t> members;
};

class MeetingFinder {
public:
    MeetingFinder(const Ash& ash, const ListRule& rule, Wide from, const Budget& budget)
        : ash_(ash), rule_(rule), budget_(budget), from_(from), all_groups_(ash.size())
    {
        std::iota(all_groups_.begin(), all_groups_.end(), 0);
        boxes_.reserve(ash.size());
        for (const PlacedOrbit& placed : ash) {
            boxes_.push_back(moving_box_of(placed));
        }
    }

    Wide first()
    {
        const std::vector<SameVelocitySet> all = velocity_sets();
        for (auto set = all.begin(); set != all.end(); ++set) {
            search_within(*set);
            for (auto other = all.begin(); other != set; ++other) {
                const bool smaller = set->members.size() < other->members.size();
                search_between(smaller ? *set : *other, smaller ? *other : *set);
            }
        }
        return first_;
    }

private:
    std::vector<SameVelocitySet> velocity_sets() const
    {
        std::vector<std::size_t> order = all_groups_;
        std::sort(order.begin(), order.end(), [this](std::size_t a, std::size_t b) {
            return boxes_[a].x.low < boxes_[b].x.low;
        });
        std::vector<SameVelocitySet> all;
        for (const std::size_t index : order) {
            const MovingBox& box = boxes_[index];
            auto set = std::find_if(all.begin(), all.end(), [&](const SameVelocitySet& other) {
                return other.whole.orbit->same_velocity(*box.orbit);
            });
            if (set == all.end()) {
                set = all.insert(set, {box});
            }
            MovingBox& whole = set->whole;
            whole.x.high = std::max(whole.x.high, box.x.high);
            whole.y = {std::min(whole.y.low, box.y.low), std::max(whole.y.high, box.y.high)};
            set->members.push_back(index);
        }
        return all;
    }

    /// Groups with one velocity never meet if they do not within the lcm of their periods.
    void search_within(const SameVelocitySet& set)
    {
        const auto& members = set.members;
        std::unordered_map<std::size_t, std::vector<std::size_t>> neighbours;
        for (auto a = members.begin(); a != members.end(); ++a) {
            const MovingBox& box = boxes_[*a];
            for (auto b = a + 1; b != members.end() && box.x.overlaps(boxes_[*b].x); ++b) {
                if (box.y.overlaps(boxes_[*b].y)) {
                    neighbours[*a].push_back(*b);
                    neighbours[*b].push_back(*a);
                }
                count_work();
            }
        }
        for (const auto& [index, others] : neighbours) {
            std::uint64_t period = ash_[index].orbit->period();
            for (const std::size_t other : others) {
                period = std::min(std::lcm(period, ash_[other].orbit->period()),
                                  longest_joint_period + 1);
                if (period > longest_joint_period) {
                    first_ = from_;
                }
            }
            for (Wide time = from_; time < std::min(first_, from_ + period); ++time) {
                if (is_disturbed(index, others, time)) {
                    first_ = time;
                }
            }
        }
    }

    void search_between(const SameVelocitySet& few, const SameVelocitySet& many)
    {
        for (const std::size_t a : few.members) {
            if (times_near(boxes_[a], many.whole, {from_, first_ - 1}).empty()) {
                continue;
            }
            for (const std::size_t b : many.members) {
                const Interval times = times_near(boxes_[a], boxes_[b], {from_, first_ - 1});
                for (Wide time = times.low; time <= times.high && time < first_; ++time) {
                    // Any third group close by affects the outcome, so all groups are stepped.
                    if (has_neighbour(a, std::array{b}, time) &&
                        is_disturbed(a, all_groups_, time)) {
                        first_ = time;
                    }
                }
                count_work();
            }
        }
    }

    /// Adds a group's cells at `time` that are within `area`. Both are measured from `origin`.
    void add_cells(std::size_t index, Wide time, WidePoint origin, const Rect& area,
                   CellList& cells) const
    {
        const Orbit& orbit = *ash_[index].orbit;
        const WidePoint offset = ash_[index].corner_at(time) - origin;
        const Rect& box = orbit.envelope;
        if (offset.x + box.left > area.right || offset.x + box.right < area.left ||
            offset.y + box.top > area.bottom || offset.y + box.bottom < area.top) {
            return;
        }
        for (const ListedCell& cell : orbit.phase_at(time)) {
            if (const ListedCell placed = cell.moved(clamp_point(offset)); area.contains(placed)) {
                cells.push_back(placed);
            }
        }
    }

    /// Whether any of the others has a cell within reach of the group's bounds.
    bool has_neighbour(std::size_t index, std::span<const std::size_t> others, Wide time)
    {
        count_work();
        const WidePoint origin = ash_[index].corner_at(time);
        const Rect area = bounds_of(ash_[index].orbit->phase_at(time)).grown(rule_.reach());
        CellList cells;
        return std::ranges::any_of(others, [&](std::size_t other) {
            if (other != index) {
                add_cells(other, time, origin, area, cells);
            }
            return !cells.empty();
        });
    }

    /// Whether, around one group, stepping everything together differs from stepping each alone.
    bool is_disturbed(std::size_t index, std::span<const std::size_t> others, Wide time)
    {
        if (!has_neighbour(index, others, time)) {
            return false;
        }
        budget_.check();
        const WidePoint origin = ash_[index].corner_at(time);
        const Rect affected = bounds_of(ash_[index].orbit->phase_at(time)).grown(rule_.range());
        const auto cells_at = [&](Wide when, const Rect& area) {
            CellList cells;
            add_cells(index, when, origin, area, cells);
            for (const std::size_t other : others) {
                if (other != index) {
                    add_cells(other, when, origin, area, cells);
                }
            }
            sort_cells(cells);
            return cells;
        };
        const CellList now = cells_at(time, affected.grown(rule_.range()));
        if (std::adjacent_find(now.begin(), now.end(), std::equal_to<Point>()) != now.end()) {
            return true;
        }
        CellList together = rule_.stepped(now);
        std::erase_if(together, [&](Point cell) { return !affected.contains(cell); });
        return together != cells_at(time + 1, affected);
    }

    void count_work()
    {
        if (++work_ % 4096 == 0) {
            budget_.check();
        }
    }

    const Ash& ash_;
    const ListRule& rule_;
    const Budget& budget_;
    Wide from_;
    Wide first_ = never;
    std::vector<std::size_t> all_groups_;
    std::vector<MovingBox> boxes_;
    std::uint64_t work_ = 0;
};

} // namespace

std::optional<Wide> first_meeting(const Ash& ash, const ListRule& rule, Wide from,
                                  const Budget& budget)
{
    const Wide time = MeetingFinder(ash, rule, from, budget).first();
    return time == never ? std::nullopt : std::optional(time);
}

std::pair<Wide, Wide> times_near(const PlacedOrbit& ship, const Rect& area, Wide from)
{
    const MovingBox box = moving_box_of(ship);
    const Point shift = ship.orbit->shift;
    const Wide period = ship.orbit->period();
    const Rect around = area.grown(ship.orbit->reach / 2);
    Interval times{from, never};
    times = times_near_on_axis(box.x, {around.left, around.right}, shift.x, period, times);
    times = times_near_on_axis(box.y, {around.top, around.bottom}, shift.y, period, times);
    return {times.low, times.high};
}

} // namespace life
