#include "life/analysis/solving/outside_cells.hpp"

#include "life/analysis/settling/cell_list.hpp"
#include "life/analysis/settling/simulation.hpp"
#include "life/rule/table/marked_rule.hpp"

namespace life {
namespace {

/// How far ahead the cells around a box are followed.
constexpr std::size_t watched_ticks = 128;

/// Some cells at each tick from the next one on, as they run by themselves.
using LaterCells = std::vector<Pattern>;

bool is_spaceship(const Pattern& group, const LaterCells& future)
{
    return std::ranges::any_of(future, [&](const Pattern& later) {
        return offset_between(World{.cells = group}, World{.cells = later}).value_or(Point{}) !=
               Point{};
    });
}

bool ever_enters(const LaterCells& future, const Pattern& area)
{
    return std::ranges::any_of(future,
                               [&](const Pattern& later) { return !(area & later).empty(); });
}

/// Groups and runs the cells around a box, with one engine for all of it.
class Surveyor {
public:
    Surveyor(const SolverTask& task, const EngineOptions& options, const Budget& budget)
        : rule_(plain_rule(task.board.rule)), most_cells_(most_solved_cells / task.ticks),
          budget_(budget), engine_(make_short_run_engine({.rule = rule_}, options))
    {
    }

    Pattern around(const Pattern& cells) const { return with_neighbours(cells, rule_.grid); }

    /// The groups of `cells` that reach into `area`. No two groups share a neighbour.
    std::vector<Pattern> groups_in(const Pattern& area, const Pattern& cells) const
    {
        std::vector<Pattern> groups;
        Pattern grouped;
        (cells & area).for_each_cell([&](Point start) {
            if (grouped.contains(start)) {
                return;
            }
            Pattern& group = groups.emplace_back();
            for (Pattern edge = Pattern().with_cell(start); !edge.empty();) {
                budget_.check();
                group = group | edge;
                edge = (cells & around(around(edge))) - group;
                check_cell_limit(grouped.population() + group.population(), most_cells_,
                                 "too many cells are joined to the selection");
            }
            grouped = grouped | group;
        });
        return groups;
    }

    LaterCells future_of(const Pattern& cells) const
    {
        LaterCells future;
        engine_->load({.rule = rule_, .cells = cells});
        while (future.size() < watched_ticks) {
            future.push_back(next_cells());
        }
        return future;
    }

    /// Whether the group is a spaceship, or comes back in `future`, which is that of all the
    /// outside cells.
    bool works_alone(const Pattern& group, const LaterCells& future) const
    {
        const Pattern place = around(group);
        const auto is_back = [&](const Pattern& later) { return (later & place) == group; };
        return std::ranges::any_of(future, is_back) || is_spaceship(group, future_of(group));
    }

    /// Runs the cells. A spaceship that is about to fly into `target` is left out from then on.
    std::vector<BystanderTick> watch(Pattern cells, std::size_t ticks, const Pattern& target) const
    {
        const Pattern near = around(target);
        std::vector<BystanderTick> watched;
        for (Pattern seen; watched.size() < ticks; cells = watched.back().after) {
            for (const Pattern& group : groups_in(near - seen, cells)) {
                const LaterCells future = future_of(group);
                if (is_spaceship(group, future) && ever_enters(future, target)) {
                    cells = cells - group;
                }
            }
            seen = near & cells;
            engine_->load({.rule = rule_, .cells = cells});
            watched.push_back({cells, next_cells()});
        }
        return watched;
    }

private:
    Pattern next_cells() const
    {
        engine_->advance(1, budget_);
        budget_.check();
        return engine_->snapshot().cells.live();
    }

    Rule rule_;
    std::uint64_t most_cells_;
    Budget budget_;
    std::unique_ptr<Engine> engine_;
};

} // namespace

OutsideCells outside_cells_of(const Rect& box, const SolverTask& task, const EngineOptions& options,
                              const Budget& budget)
{
    const Pattern living = task.board.living();
    const Pattern inside = living.cropped(box);
    Pattern outside = living - inside;
    if (outside.empty()) {
        return {};
    }
    const Surveyor surveyor(task, options, budget);
    const auto groups =
        surveyor.groups_in(surveyor.around(surveyor.around(Pattern::filled(box))), outside);
    Rect area = box;
    for (const Pattern& group : groups) {
        area = hull(area, *group.bounds());
    }
    // Nothing from further away can arrive in time, except across the edges of a grid.
    const Rect reach = area.grown(watched_ticks + 2);
    outside = task.board.rule.grid.area().contains(reach) ? outside.cropped(reach) : outside;

    const LaterCells future = groups.empty() ? LaterCells() : surveyor.future_of(outside);
    const Pattern touching = surveyor.around(inside);
    Pattern attached;
    for (const Pattern& group : groups) {
        if (!(touching & group).empty() || !surveyor.works_alone(group, future)) {
            attached = attached | group;
        }
    }
    if (outside == attached) {
        return {attached};
    }
    if (task.kind == SolverTask::Kind::parent) {
        return {attached, surveyor.watch(outside - attached, task.ticks, {})};
    }
    // A spaceship may be meant to hit a completion, as a glider hits an eater. The other phases of
    // an oscillator are not known yet, so its target is a cell wider.
    const Pattern target = surveyor.around(inside | attached);
    return {attached, surveyor.watch(outside - attached, watched_ticks,
                                     task.ticks == 1 ? target : surveyor.around(target))};
}

} // namespace life
