#include "life/analysis/growth/comparison.hpp"

#include "life/analysis/growth/paths.hpp"
#include "life/analysis/growth/wick.hpp"
#include "life/analysis/settling/meeting.hpp"

#include <map>
#include <numeric>

// The population suggests a period, and the cells decide. A population can repeat sooner than the
// cells do, as when they mirror themselves halfway. It can also repeat later, if the period of the
// output does not divide that of its maker.

namespace life {
namespace {

constexpr std::uint64_t most_population_periods = 8;
/// Covers the common ash, and the spaceships that are one island.
constexpr std::uint64_t longest_idle_period = 8;
/// A soup with eightfold symmetry can leave this many switch engines.
constexpr std::size_t most_growers = 8;
constexpr std::uint64_t short_output_period = 32;
/// Enough for a Cordership, whose period is 96.
constexpr std::uint64_t longest_output_period = 128;

bool holds_all_of(const Cells& whole, const Cells& part)
{
    return (part.occupied() - whole.occupied()).empty();
}

Point heading_of(const Orbit& orbit)
{
    return {std::clamp<Coord>(orbit.shift.x, -1, 1), std::clamp<Coord>(orbit.shift.y, -1, 1)};
}

bool keeps_pace(const Orbit& orbit, Point shift, std::uint64_t period)
{
    return !RelativePath({&orbit, {}}, shift, period).moves();
}

/// The islands of a world at one time.
struct IslandMap {
    Cells cells;
    std::vector<Island> islands;
    /// Each shape's islands, by its hash.
    std::unordered_map<std::size_t, std::vector<std::size_t>> by_shape;
    std::unordered_multimap<Point, std::size_t, PointHash> by_corner;

    IslandMap(const Cells& all, const Simulation& simulation)
        : cells(all), islands(islands_of(all, simulation.budget(), reach_of(simulation.rule())))
    {
        for (std::size_t index = 0; index < islands.size(); ++index) {
            by_shape[CellListHash()(islands[index].shape)].push_back(index);
            by_corner.emplace(islands[index].corner, index);
        }
    }

    /// The island that is `other` moved by `shift`.
    std::optional<std::size_t> find(const Island& other, Point shift) const
    {
        for (auto [at, end] = by_corner.equal_range(other.corner + shift); at != end; ++at) {
            if (islands[at->second].shape == other.shape) {
                return at->second;
            }
        }
        return std::nullopt;
    }
};

/// Compares a world with itself a period later, in the frame of each gun, puffer or rake in it. In
/// that frame the grower is unchanged, and so are its streams except at their far ends. The
/// difference at those ends is one period's output.
class PeriodComparison {
public:
    enum class Finding { grows, something_will_meet, differs };

    /// `spare` is for runs of its own. Its time 0 is the time of `before`.
    PeriodComparison(const Cells& before, Simulation& spare, OrbitCache& orbits)
        : spare_(spare), orbits_(orbits), before_(before, spare)
    {
        for (const Island& island : before_.islands) {
            orbits_before_.push_back(orbits.orbit_of(island.shape, longest_idle_period));
        }
    }

    Finding compare(const Cells& after, std::uint64_t period)
    {
        after_.emplace(after, spare_);
        period_ = period;
        std::vector<Point> shifts;
        while (shifts.size() < most_growers) {
            const auto shift = likeliest_shift(unmatched(shifts));
            if (!shift) {
                break;
            }
            shifts.push_back(*shift);
        }
        if (shifts.empty() || !explains_output(shifts)) {
            return Finding::differs;
        }
        // A shift may be that of a large object in the ash, so drop each one that is not needed.
        for (std::size_t index = shifts.size(); index-- > 0 && shifts_.size() > 1;) {
            std::vector<Point> fewer = shifts_;
            std::erase(fewer, shifts[index]);
            explains_output(fewer);
        }
        return will_meet() ? Finding::something_will_meet : Finding::grows;
    }

    // These two are for after compare() has said `grows`.

    /// Whether `later`, the cells after one more period, are as the finding predicts.
    bool is_borne_out(const Cells& later) const
    {
        return holds_all_of(later, ash_at(rest_after_, period_)) &&
               std::ranges::all_of(shifts_, [&](Point shift) {
                   const Cells body = cells_of(islands_of_grower(shift, true));
                   return holds_all_of(later, body.moved(shift + shift));
               });
    }

    Growth growth() const
    {
        Growth growth{.emits = emits_, .rest = rest_before_};
        for (const Point shift : shifts_) {
            growth.growers.push_back({shift, cells_of(islands_of_grower(shift, false)),
                                      *cells_of(islands_of_grower(shift, true)).bounds()});
        }
        return growth;
    }

private:
    /// For each island, whether it has no copy in the other generation at any of the shifts.
    struct Unmatched {
        std::vector<bool> before;
        std::vector<bool> after;
    };

    Unmatched unmatched(const std::vector<Point>& shifts) const
    {
        Unmatched left{std::vector(before_.islands.size(), true),
                       std::vector(after_->islands.size(), true)};
        for (const Point shift : shifts) {
            for (std::size_t index = 0; index < before_.islands.size(); ++index) {
                const auto twin = after_->find(before_.islands[index], shift);
                if (twin && left.before[index] && left.after[*twin]) {
                    left.before[index] = false;
                    left.after[*twin] = false;
                }
            }
        }
        return left;
    }

    /// Each busy shape votes for the shifts that would take it to a copy of itself.
    std::optional<Point> likeliest_shift(const Unmatched& left) const
    {
        const Rect within_light_speed =
            Rect{}.grown(static_cast<Coord>(period_) * orbits_.rule().range());
        std::map<Point, std::size_t> votes;
        for (const auto& [hash, copies] : before_.by_shape) {
            const auto voter =
                std::ranges::find_if(copies, [&](auto at) { return left.before[at]; });
            const auto twins = after_->by_shape.find(hash);
            if (voter == copies.end() || orbits_before_[*voter] != nullptr ||
                twins == after_->by_shape.end()) {
                continue;
            }
            const Island& island = before_.islands[*voter];
            for (const std::size_t twin : twins->second) {
                const Point shift = after_->islands[twin].corner - island.corner;
                if (left.after[twin] && within_light_speed.contains(shift)) {
                    votes[shift] += island.shape.size();
                }
            }
        }
        const auto best =
            std::ranges::max_element(votes, {}, [](auto vote) { return vote.second; });
        return best == votes.end() ? std::nullopt : std::optional(best->first);
    }

    /// Whether what the shifts leave unmatched is ash that has grown. Only then are members set.
    bool explains_output(const std::vector<Point>& shifts)
    {
        const Unmatched left = unmatched(shifts);
        std::size_t explained = 0;
        std::size_t unexplained = 0;
        for (std::size_t index = 0; index < left.before.size(); ++index) {
            if (orbits_before_[index] == nullptr) {
                (left.before[index] ? unexplained : explained) +=
                    before_.islands[index].shape.size();
            }
        }
        if (unexplained > 2 * explained) {
            return false;
        }
        const std::uint64_t longest =
            explained >= 8 * unexplained ? longest_output_period : short_output_period;
        auto before = ash_among(before_, left.before, longest);
        if (!before || !holds_all_of(after_->cells, ash_at(*before, period_))) {
            return false;
        }
        auto after = ash_among(*after_, left.after, longest);
        if (!after || !count_output(*before, *after, shifts)) {
            return false;
        }
        shifts_ = shifts;
        rest_before_ = std::move(*before);
        rest_after_ = std::move(*after);
        return true;
    }

    /// The chosen islands as ash, if they are periodic either one by one or when they are watched.
    std::optional<Ash> ash_among(const IslandMap& map, const std::vector<bool>& chosen,
                                 std::uint64_t longest_period)
    {
        std::vector<Island> islands;
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            if (chosen[index]) {
                islands.push_back(map.islands[index]);
            }
        }
        if (auto ash = ash_of(islands, orbits_, longest_idle_period)) {
            return ash;
        }
        const Cells cells = cells_of(islands);
        spare_.restart_from({&map == &before_ ? 0 : period_, cells});
        Pattern trail;
        // A Cordership's front lays blocks that its rear takes several periods to reach.
        for (const std::uint64_t watch : {longest_period, 6 * longest_period}) {
            trail = trail_of(spare_, watch) | trail;
            // Only its past trail ties a spark to its maker, so group the cells after the watch.
            const auto ash = ash_of(
                islands_along(spare_.cells(), trail, spare_.budget(), orbits_.rule().reach()),
                orbits_, longest_period);
            if (const Wide start = -Wide{spare_.simulated()}; ash) {
                return ash_at(*ash, start) == cells
                           ? std::optional(ash_from_time(*ash, start, orbits_))
                           : std::nullopt;
            }
            // Only the output is worth the longer watch.
            if (&map == &before_) {
                break;
            }
        }
        return std::nullopt;
    }

    /// The output is what `after` has and `before` lacks. Fails if any object is lost, or if a new
    /// one keeps pace with its maker: a boat that comes and goes means that the period is longer.
    bool count_output(const Ash& before, const Ash& after, const std::vector<Point>& shifts)
    {
        struct Gain {
            std::int64_t count = 0;
            const Orbit* orbit = nullptr;
        };
        std::map<std::pair<std::string, Point>, Gain> gains;
        for (const Ash* ash : {&before, &after}) {
            for (const PlacedOrbit& placed : *ash) {
                for (const SeparateObject& object : orbits_.objects_in(*placed.orbit)) {
                    Gain& gain = gains[{object.apgcode, heading_of(*placed.orbit)}];
                    gain = {gain.count + (ash == &after ? 1 : -1), placed.orbit};
                }
            }
        }
        std::vector<Emission> emits;
        for (const auto& [kind, gain] : gains) {
            const auto is_with = [&, orbit = gain.orbit](Point shift) {
                return keeps_pace(*orbit, shift, period_);
            };
            if (gain.count < 0 || (gain.count > 0 && std::ranges::all_of(shifts, is_with))) {
                return false;
            }
            if (gain.count > 0) {
                emits.push_back({kind.first, kind.second, static_cast<std::uint64_t>(gain.count)});
            }
        }
        if (emits.empty()) {
            return false;
        }
        emits_ = std::move(emits);
        return true;
    }

    /// The islands that recur moved by `shift`. `body_only` leaves out the stream and the trail.
    std::vector<Island> islands_of_grower(Point shift, bool body_only) const
    {
        std::vector<Island> islands;
        for (std::size_t index = 0; index < before_.islands.size(); ++index) {
            const Orbit* orbit = orbits_before_[index];
            if ((!body_only || orbit == nullptr || keeps_pace(*orbit, shift, period_)) &&
                after_->find(before_.islands[index], shift)) {
                islands.push_back(before_.islands[index]);
            }
        }
        return islands;
    }

    /// rest_after_ holds the first ship of each stream. What avoids that ship avoids the stream.
    bool will_meet() const
    {
        // A body up to this size counts as solid: it covers far more than its present islands.
        constexpr std::uint64_t largest_solid_body = 100;
        if (first_meeting(rest_after_, orbits_.rule(), 0, spare_.budget())) {
            return true;
        }
        for (const Point shift : shifts_) {
            std::vector<Rect> parts;
            std::optional<Rect> whole;
            for (const Island& island : islands_of_grower(shift, true)) {
                parts.push_back(island.bounds().moved(shift));
                whole = hull(whole, parts.back());
            }
            const bool solid = whole->longer_side() <= largest_solid_body;
            std::vector<RelativePath> streams;
            for (const PlacedOrbit& placed : rest_after_) {
                const RelativePath path(placed, shift, period_);
                const auto is_hit = [&](const Rect& part) {
                    return path.approaches(part) && path.will_touch(part);
                };
                if (path.moves() && path.will_touch(*whole) &&
                    ((solid && placed.orbit->moves()) || std::ranges::any_of(parts, is_hit))) {
                    return true;
                }
                const Point heading = heading_of(*placed.orbit);
                if (shifts_.size() == 1 && placed.orbit->moves() &&
                    std::ranges::count(emits_, heading, &Emission::heading) > 0) {
                    if (std::ranges::any_of(streams,
                                            [&](auto other) { return path.will_cross(other); })) {
                        return true;
                    }
                    streams.push_back(path);
                }
            }
        }
        return false;
    }

    Simulation& spare_;
    OrbitCache& orbits_;
    IslandMap before_;
    /// The orbit of each island of before_. Null for a busy one: not a small periodic object.
    std::vector<const Orbit*> orbits_before_;

    std::optional<IslandMap> after_;
    std::uint64_t period_ = 0;
    std::vector<Point> shifts_;
    Ash rest_before_;
    Ash rest_after_;
    std::vector<Emission> emits_;
};

} // namespace

std::optional<Growth> growth_near_period(Simulation& simulation, std::uint64_t suggested,
                                         bool accept_wicks, OrbitCache& orbits)
{
    const TimedCells now = simulation.moment();
    Simulation ahead = simulation.branch(now);
    Simulation spare = simulation.branch(now);
    PeriodComparison comparison(now.cells, spare, orbits);

    const std::uint64_t longest =
        std::min(most_population_periods * suggested, 2 * std::max(suggested, now.time));
    for (std::uint64_t period = 1; period <= longest; ++period) {
        if (period % suggested != 0 && (2 * suggested) % period != 0) {
            continue;
        }
        ahead.advance(period - ahead.time());
        const TimedCells after = ahead.moment();
        std::optional<Growth> growth;
        switch (comparison.compare(after.cells, period)) {
        case PeriodComparison::Finding::grows:
            ahead.advance(period);
            growth = comparison.is_borne_out(ahead.cells()) ? std::optional(comparison.growth())
                                                            : std::nullopt;
            ahead.resume_from(after);
            break;
        case PeriodComparison::Finding::differs:
            growth = find_stretching(now.cells, after.cells, spare, accept_wicks);
            break;
        case PeriodComparison::Finding::something_will_meet:
            return std::nullopt;
        }
        if (growth) {
            growth->seen = now;
            growth->period = period;
            growth->population_period = std::lcm(period, suggested);
            std::ranges::stable_sort(growth->emits, std::greater(), &Emission::count);
            return growth;
        }
    }
    return std::nullopt;
}

} // namespace life
