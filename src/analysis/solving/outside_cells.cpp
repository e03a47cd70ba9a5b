#include "life/analysis/solving/outside_cells.hpp"

#include "life/analysis/objects/forms.hpp"
#include "life/analysis/settling/cell_list.hpp"
#include "life/analysis/settling/simulation.hpp"
#include "life/analysis/solving/problem.hpp"
#include "life/core/error.hpp"
#include "life/core/quantities.hpp"

namespace life {
namespace {

class Surveyor {
public:
    Surveyor(const World& world, std::uint64_t most_cells, const EngineOptions& options,
             const Budget& budget)
        : rule_(world.rule), most_cells_(most_cells), options_(options), budget_(budget),
          engine_(make_short_run_engine(world, options))
    {
    }

    /// The places at which a cell would share a neighbour with one of these.
    Pattern within_two(const Pattern& cells) const
    {
        return with_neighbours(with_neighbours(cells, rule_.grid), rule_.grid);
    }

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
                edge = (cells & within_two(edge)) - group;
                check_cell_limit(grouped.population() + group.population(), most_cells_,
                                 "too many cells are joined to the selection");
            }
            grouped = grouped | group;
        });
        return groups;
    }

    std::vector<Pattern> future_of(const Pattern& cells) const
    {
        std::vector<Pattern> future{cells};
        engine_->load({.rule = rule_, .cells = cells});
        while (future.size() <= watched_ticks) {
            engine_->advance(1, budget_);
            budget_.check();
            future.push_back(engine_->snapshot().cells.live());
        }
        return future;
    }

    bool is_spaceship(const Pattern& group) const
    {
        const auto cycle = find_cycle({.rule = rule_, .cells = group}, options_, budget_);
        return cycle && cycle->shift != Point{};
    }

    /// Whether the group, with the dead cells around it, is ever again as it is now.
    bool comes_back(const Pattern& group, const std::vector<Pattern>& future) const
    {
        const Pattern place = with_neighbours(group, rule_.grid);
        return std::any_of(future.begin() + 1, future.end(),
                           [&](const Pattern& later) { return (later & place) == group; });
    }

    /// How many of the future's ticks there are before a spaceship reaches the cells.
    std::size_t ticks_until_hit(const Pattern& cells, const std::vector<Pattern>& future) const
    {
        Pattern unvisited = within_two(cells);
        for (std::size_t tick = 0; tick < watched_ticks; ++tick) {
            if (std::ranges::any_of(groups_in(unvisited, future[tick]),
                                    [&](const Pattern& group) { return is_spaceship(group); })) {
                return tick;
            }
            unvisited = unvisited - future[tick];
        }
        return watched_ticks;
    }

private:
    Rule rule_;
    std::uint64_t most_cells_;
    EngineOptions options_;
    Budget budget_;
    std::unique_ptr<Engine> engine_;
};

} // namespace

OutsideCells outside_cells_of(const World& world, const Rect& box, std::uint64_t most_cells,
                              const EngineOptions& options, const Budget& budget)
{
    const Grid& grid = world.rule.grid;
    const Pattern inside = world.cells.live().cropped(box);
    Pattern outside = world.cells.live() - inside;
    if (outside.empty()) {
        return {};
    }
    const Surveyor surveyor(world, most_cells, options, budget);
    const auto groups = surveyor.groups_in(surveyor.within_two(Pattern::filled(box)), outside);
    Rect area = box;
    for (const Pattern& group : groups) {
        area = hull(area, *group.bounds());
    }
    // Nothing from further away can arrive in time, except across the edges of a grid.
    const Rect reach = area.grown(watched_ticks + 2);
    outside = grid.area().contains(reach) ? outside.cropped(reach) : outside;

    OutsideCells found{.bystanders = surveyor.future_of(outside)};
    const Pattern touching = with_neighbours(inside, grid);
    for (const Pattern& group : groups) {
        if (!(touching & group).empty() ||
            !(surveyor.comes_back(group, found.bystanders) || surveyor.is_spaceship(group))) {
            found.attached = found.attached | group;
        }
    }
    if (!found.attached.empty()) {
        found.bystanders = surveyor.future_of(outside - found.attached);
    }
    found.ticks_until_hit = surveyor.ticks_until_hit(inside | found.attached, found.bystanders);
    return found;
}

} // namespace life
