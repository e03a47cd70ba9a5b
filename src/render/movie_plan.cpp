#include "life/render/movie_plan.hpp"

#include <unordered_set>
#include <utility>

namespace life {
namespace {

/// The longest period that is looked for. A gun must repeat three times in this.
constexpr unsigned max_planned_period = 1000;
/// Planning stops once its snapshots add up to this, so a huge pattern gets few frames.
constexpr std::size_t max_planning_bytes = std::size_t{256} << 20;
constexpr unsigned usual_frames = 300;
/// How long an animation stays on a world that has come to rest.
constexpr unsigned closing_frames = 16;
/// Most oscillators have a period that divides this.
constexpr unsigned common_period = 120;

/// Long steps are costly, so fewer of them are looked at.
unsigned planned_frames(unsigned step)
{
    return std::clamp(32 * max_planned_period / step, 32U, max_planned_period);
}

/// The cells with a margin, or the whole board along each axis that has an end.
Rect view_around(const std::optional<Rect>& cells, const Grid& grid)
{
    const Rect area = cells.value_or(Rect::centred(8, 8));
    Rect view = area.grown(2 + clamp_coord(area.longer_side()) / 32);
    const Rect board = grid.area();
    if (grid.width != 0) {
        view = {board.left, view.top, board.right, view.bottom};
    }
    if (grid.height != 0) {
        view = {view.left, board.top, view.right, board.bottom};
    }
    return view;
}

unsigned whole_periods(unsigned frames, unsigned period)
{
    return (frames + period - 1) / period * period;
}

/// Runs a world without drawing it, and notes what planning needs of each frame.
class MoviePlanner {
public:
    MoviePlanner(const World& world, const MovieOptions& options)
        : start_(world), start_cells_(world.cells.occupied()), wanted_frames_(options.frames),
          fixed_view_(options.view), compared_(start_cells_)
    {
        const Rect area = world.full_bounds().value_or(Rect{});
        surroundings_ = fixed_view_.value_or(area.grown(10 + clamp_coord(area.longer_side()) / 5));
        note(world);

        const auto engine = make_engine(options.engine);
        engine->load(world);
        const unsigned needed = options.frames.value_or(1);
        const unsigned planned = planned_frames(options.step);
        std::size_t bytes = 0;
        while (!drift_ && !at_rest_ && !long_gun_ &&
               (last() < needed || (last() < planned && bytes < max_planning_bytes))) {
            options.budget.report(static_cast<double>(last()) / std::max(needed, planned));
            advance_fully(*engine, options.step, options.budget);
            const World now = engine->snapshot();
            bytes += last() < planned ? now.footprint() : 0;
            note(now);
            drift_ = drift_to(now);
            if (last() == planned && needed > last() && !at_rest_ && !fixed_view_) {
                long_gun_ = long_gun_plan(now, needed, options);
            }
        }
    }

    MoviePlan plan() const
    {
        if (drift_) {
            return repeating_plan();
        }
        if (fixed_view_) {
            return fixed_plan();
        }
        if (long_gun_) {
            return *long_gun_;
        }
        // A gun's loop skips the first generations, but a player who asks for frames wants those.
        const std::optional<MoviePlan> gun = wanted_frames_ || at_rest_ ? std::nullopt : gun_plan();
        return gun ? *gun : one_way_plan();
    }

private:
    struct FrameSummary {
        std::optional<Rect> bounds;
        Count population;
        /// near_bounds and near_hash cover only the cells in surroundings_.
        std::optional<Rect> near_bounds;
        std::uint64_t near_hash;
        bool resembles_start;
        std::uint64_t hash;
    };

    unsigned last() const { return static_cast<unsigned>(summaries_.size()) - 1; }

    void note(const World& world)
    {
        const World near = world.cropped(surroundings_);
        const Count missing = (start_cells_ - near.cells.occupied()).population();
        summaries_.push_back({world.full_bounds(), world.population(), near.full_bounds(),
                              near.hash(), missing * 4 <= start_cells_.population(), world.hash()});
        at_rest_ = !states_.insert(world.hash()).second;
        if (last() > 0 && last() % common_period == 0) {
            const Pattern now = world.cells.occupied();
            const bool settled = now.population() == compared_.population();
            staying_ = settled ? (now & compared_).bounds() : std::nullopt;
            compared_ = now;
        }
    }

    /// How far the starting world has moved, if `now` is just a moved copy of it.
    std::optional<Point> drift_to(const World& now) const
    {
        const Grid& grid = start_.rule.grid;
        const auto drift = offset_between(start_, now);
        const bool along_bounded_axis =
            drift && ((grid.width != 0 && drift->x != 0) || (grid.height != 0 && drift->y != 0));
        return along_bounded_axis ? std::nullopt : drift;
    }

    /// The cells that the first frames cover, as seen from the plan's moving view.
    std::optional<Rect> cells_covered(const MoviePlan& plan, unsigned frames) const
    {
        std::optional<Rect> covered;
        for (unsigned time = 0; time < frames && time <= last(); ++time) {
            if (const auto& bounds = summaries_[time].bounds) {
                covered = hull(covered, std::optional(bounds->moved(Point{} - plan.travel(time))));
            }
        }
        return covered;
    }

    MoviePlan repeating_plan() const
    {
        MoviePlan plan{.frames = wanted_frames_.value_or(last()),
                       .period = last(),
                       .drift = *drift_,
                       .lead_in = whole_periods(colour_warm_up, last())};
        plan.view =
            fixed_view_.value_or(view_around(cells_covered(plan, plan.period), start_.rule.grid));
        return plan;
    }

    MoviePlan one_way_plan() const
    {
        const unsigned known = at_rest_ ? last() + closing_frames : last() + 1;
        MoviePlan plan{.frames = wanted_frames_.value_or(std::min(known, usual_frames))};
        std::optional<Rect> covered = cells_covered(plan, plan.frames);
        // Frame the objects that stay, and let escaping spaceships fly out of the picture.
        if (staying_ && !at_rest_) {
            const Rect home = *hull(summaries_.front().bounds, staying_);
            covered = overlap(*covered, home.grown(2 + clamp_coord(home.longer_side()) / 8));
            if (const auto period = near_period(); period && surroundings_.contains(home)) {
                plan.frames = std::min(plan.frames, frames_until_repeated(*period));
            }
        }
        plan.frames = wanted_frames_.value_or(plan.frames);
        plan.view = view_around(covered, start_.rule.grid);
        return plan;
    }

    /// For a given view. It loops if the view repeats from the start, or once a stream fills it.
    MoviePlan fixed_plan() const
    {
        MoviePlan plan{.view = *fixed_view_, .frames = std::min(last() + 1, usual_frames)};
        if (const auto period = near_period()) {
            const unsigned from = repeats_from(*period);
            const bool grows =
                summaries_.back().population > summaries_[last() - *period].population;
            if (from == 0 || (grows && *period > 2 && !wanted_frames_)) {
                plan.frames = plan.period = *period;
                plan.lead_in = whole_periods(from + colour_warm_up, *period);
            } else {
                plan.frames = frames_until_repeated(*period);
            }
        }
        plan.frames = wanted_frames_.value_or(plan.frames);
        return plan;
    }

    unsigned frames_until_repeated(unsigned period) const
    {
        return repeats_from(period) + std::max(period, closing_frames);
    }

    /// The period with which the surroundings have come to repeat, if they have.
    std::optional<unsigned> near_period() const
    {
        for (unsigned period = 1; period <= (at_rest_ ? last() : last() / 3); ++period) {
            // Planning stops when a state repeats, so a world at rest has shown only one period.
            const bool repeats = at_rest_
                                     ? summaries_[last() - period].hash == summaries_.back().hash
                                     : repeats_from(period) <= last() / 3;
            if (repeats) {
                return period;
            }
        }
        return std::nullopt;
    }

    /// The frame from which the surroundings repeat with this period.
    unsigned repeats_from(unsigned period) const
    {
        unsigned time = last() + 1 - period;
        while (time > 0 &&
               summaries_[time - 1].near_hash == summaries_[time - 1 + period].near_hash) {
            --time;
        }
        return time;
    }

    /// A gun keeps growing while its surroundings repeat and it comes back to its first shape.
    std::optional<MoviePlan> gun_plan() const
    {
        const unsigned period = near_period().value_or(0);
        // Shorter periods are the debris of something that has moved on.
        if (period <= 2 || start_.rule.grid.bounded()) {
            return std::nullopt;
        }
        std::optional<Rect> covered;
        bool comes_back = false;
        for (unsigned time = last() - period; time < last(); ++time) {
            if (summaries_[time].population <= summaries_[time - period].population) {
                return std::nullopt;
            }
            covered = hull(covered, summaries_[time].near_bounds);
            comes_back = comes_back || summaries_[time].resembles_start;
        }
        if (!comes_back) {
            return std::nullopt;
        }
        return MoviePlan{.view = *overlap(view_around(covered, {}), surroundings_),
                         .frames = period,
                         .period = period,
                         .lead_in = whole_periods(repeats_from(period) + colour_warm_up, period)};
    }

    /// A view that held a gun's whole stream would grow with the frames, and the gun would be lost
    /// in it. So a long animation stays on the gun, provided that it goes on firing to the end.
    std::optional<MoviePlan> long_gun_plan(const World& now, unsigned frames,
                                           const MovieOptions& options) const
    {
        std::optional<MoviePlan> plan = gun_plan();
        if (!plan) {
            return std::nullopt;
        }
        const auto engine = make_engine(options.engine);
        engine->load(now);
        for (unsigned time = last(); time < frames; time += plan->period) {
            advance_fully(*engine, Count{plan->period} * options.step, options.budget);
            if (engine->snapshot().cropped(surroundings_).hash() != summaries_.back().near_hash) {
                return std::nullopt;
            }
        }
        plan->frames = frames;
        plan->repeats_from = std::exchange(plan->lead_in, 0);
        return plan;
    }

    World start_;
    Pattern start_cells_;
    std::optional<unsigned> wanted_frames_;
    std::optional<Rect> fixed_view_;
    /// The cells at the latest multiple of common_period.
    Pattern compared_;
    /// If the population no longer changes, the bounds of the cells that stay where they are.
    std::optional<Rect> staying_;
    /// The fixed view, or room around the start for a gun to show its stream.
    Rect surroundings_;
    std::vector<FrameSummary> summaries_;
    std::unordered_set<std::uint64_t> states_;
    /// Whether the last state had been seen before.
    bool at_rest_ = false;
    std::optional<Point> drift_;
    std::optional<MoviePlan> long_gun_;
};

} // namespace

Point MoviePlan::travel(unsigned time, int parts) const
{
    const auto along = [&](Coord distance) { return divide_down(distance * time * parts, period); };
    return period == 0 ? Point{} : Point{along(drift.x), along(drift.y)};
}

MoviePlan plan_still(const World& world)
{
    return {.view = view_around(world.full_bounds(), world.rule.grid)};
}

MoviePlan plan_animation(const World& world, const MovieOptions& options)
{
    return MoviePlanner(world, options).plan();
}

void advance_fully(Engine& engine, const Count& generations, const Budget& budget)
{
    // Otherwise each small step would report its own progress from 0 to 1.
    engine.advance(generations, budget.silent());
    budget.check();
}

} // namespace life
