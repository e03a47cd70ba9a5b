#include "life/analysis/trial.hpp"

namespace life {

Effort full_effort(const World& world)
{
    const std::uint64_t cells = std::min(world.live.population().saturated(), max_analysed_cells);
    return {.generations = 200'000,
            .cell_generations = 500'000'000 + 20'000 * cells,
            .population = max_analysed_cells};
}

Trial::Trial(World world, Engine& engine, Effort effort, const Budget& budget)
    : start_(std::move(world)), engine_(engine), effort_(effort), budget_(budget),
      population_(start_.live.population().saturated()), cells_(start_.live)
{
}

const Pattern& Trial::cells()
{
    if (!cells_) {
        cells_ = engine_.snapshot().live;
    }
    return *cells_;
}

World Trial::world_at(const TimedCells& moment) const
{
    World world = start_;
    world.generation += moment.time;
    world.live = moment.cells;
    return world;
}

void Trial::advance(std::uint64_t generations)
{
    if (!loaded_) {
        engine_.load(world_at(moment()));
        loaded_ = true;
    }
    // Progress is the share of the effort that is spent, not the engine's way through one run.
    const double spent = std::min(effort_spent(), 1.0);
    budget_.report(spent);
    engine_.advance(generations, budget_.part(spent, spent));
    budget_.check();

    cells_.reset();
    population_ = engine_.population().saturated();
    time_ += generations;
    simulated_ += generations;
    cell_generations_ += static_cast<double>(population_) * static_cast<double>(generations);
}

void Trial::resume_from(const TimedCells& moment)
{
    time_ = moment.time;
    cells_ = moment.cells;
    population_ = moment.cells.population().saturated();
    loaded_ = false;
}

bool Trial::exhausted() const { return effort_spent() >= 1 || population_ > effort_.population; }

double Trial::effort_spent() const
{
    return std::max(static_cast<double>(simulated_) / static_cast<double>(effort_.generations),
                    cell_generations_ / static_cast<double>(effort_.cell_generations));
}

TimedCells first_moment(Trial& trial, TimedCells before, TimedCells after,
                        const std::function<bool(const TimedCells&)>& holds)
{
    while (after.time - before.time > 1) {
        trial.resume_from(before);
        trial.advance((after.time - before.time) / 2);
        const TimedCells middle = trial.moment();
        (holds(middle) ? after : before) = middle;
    }
    return after;
}

} // namespace life
