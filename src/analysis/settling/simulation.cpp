#include "life/analysis/settling/simulation.hpp"

#include <utility>

namespace life {

WorkLimit full_work_limit(const World& world)
{
    const std::uint64_t cells = std::min(world.population().saturated(), max_analysed_cells);
    return {.generations = 200'000,
            .cell_generations = 500'000'000 + 20'000 * cells,
            .population = max_analysed_cells};
}

std::unique_ptr<Engine> make_short_run_engine(const World& world, EngineOptions options)
{
    options.threads = 1;
    return first_engine_for(world, options).make(options);
}

Simulation::Simulation(World world, const EngineOptions& options, WorkLimit limit,
                       const Budget& budget, std::shared_ptr<Engine> engine)
    : start_(std::move(world)), options_(options),
      engine_(engine ? std::move(engine) : make_short_run_engine(start_, options)), limit_(limit),
      budget_(budget), population_(start_.population().saturated()),
      cells_(cells_with_parity(start_))
{
}

const Cells& Simulation::cells()
{
    if (!cells_) {
        cells_ = cells_with_parity(engine_->snapshot());
    }
    return *cells_;
}

World Simulation::world_at(const TimedCells& moment) const
{
    World world = start_;
    world.generation += moment.time;
    world.cells = world.rule.alternates() ? moment.cells.occupied() : moment.cells;
    return world;
}

std::optional<Rect> Simulation::bounds() { return cells_ ? cells_->bounds() : engine_->bounds(); }

Simulation Simulation::branch(const TimedCells& moment) const
{
    EngineOptions options = options_;
    options.threads = 1;
    return {world_at(moment), options, limit_, budget_.silent(), make_engine(options)};
}

void Simulation::record_populations(bool on)
{
    if (on == populations_.empty()) {
        populations_.assign(on ? 1 : 0, population_);
    }
}

void Simulation::advance(std::uint64_t generations)
{
    if (populations_.empty()) {
        run(generations);
        return;
    }
    for (; generations > 0; --generations) {
        run(1);
        populations_.push_back(population_);
    }
}

void Simulation::run(std::uint64_t generations)
{
    if (!loaded_) {
        engine_->load(world());
        loaded_ = true;
    }
    // Report how much of the WorkLimit is spent, and keep the engine from reporting otherwise.
    const double spent = std::min(work_done(), 1.0);
    budget_.report(spent);
    engine_->advance(generations, budget_.part(spent, spent));
    budget_.check();

    cells_.reset();
    population_ = engine_->population().saturated();
    time_ += generations;
    simulated_ += generations;
    cell_generations_ += static_cast<double>(population_) * static_cast<double>(generations);
}

void Simulation::resume_from(const TimedCells& moment)
{
    time_ = moment.time;
    cells_ = moment.cells;
    population_ = moment.cells.population().saturated();
    loaded_ = false;
    populations_.clear();
}

void Simulation::restart_from(const TimedCells& moment)
{
    resume_from(moment);
    simulated_ = 0;
    cell_generations_ = 0;
}

bool Simulation::exhausted() const { return work_done() >= 1 || population_ > limit_.population; }

double Simulation::work_done() const
{
    return std::max(static_cast<double>(simulated_) / static_cast<double>(limit_.generations),
                    cell_generations_ / static_cast<double>(limit_.cell_generations));
}

std::vector<Island> islands_of(Simulation& simulation)
{
    return islands_of(simulation.cells(), simulation.budget(), reach_of(simulation.rule()));
}

Pattern trail_of(Simulation& simulation, std::uint64_t generations)
{
    Pattern trail = simulation.cells().occupied();
    // Most of an ash is as it was two generations ago, and then shares its nodes with that time.
    // The difference is then small and quick to find, but among moving objects it is extra work.
    std::array<Pattern, 2> earlier{trail, trail};
    bool mostly_still = true;
    for (std::uint64_t time = 1; time <= generations && !simulation.exhausted(); ++time) {
        simulation.advance(1);
        const Pattern now = simulation.cells().occupied();
        const Pattern added = mostly_still ? now - std::exchange(earlier[time % 2], now) : now;
        mostly_still = 4 * added.population() < now.population();
        trail = trail | added;
    }
    return trail;
}

std::vector<Island> watch_islands(Simulation& simulation, std::uint64_t generations)
{
    const Pattern trail = trail_of(simulation, generations);
    return islands_along(simulation.cells(), trail, simulation.budget(),
                         reach_of(simulation.rule()));
}

std::optional<Recurrence> find_recurrence(Simulation& simulation,
                                          const std::function<void()>& before_tick)
{
    const World start = simulation.world();
    const std::uint64_t population = simulation.population();
    const Rect from = start.live_bounds().value_or(Rect{});
    for (std::uint64_t period = 1; simulation.population() > 0 && !simulation.exhausted();
         ++period) {
        if (before_tick) {
            before_tick();
        }
        simulation.advance(1);
        // The engine gives the population and the bounds far more cheaply than the cells.
        const auto to = simulation.population() == population ? simulation.bounds() : std::nullopt;
        if (to && from.width() == to->width() && from.height() == to->height()) {
            if (const auto shift = offset_between(start, simulation.world())) {
                return Recurrence{period, *shift};
            }
        }
    }
    return std::nullopt;
}

TimedCells first_moment(Simulation& simulation, TimedCells before, TimedCells after,
                        const std::function<bool(const TimedCells&)>& holds)
{
    while (after.time - before.time > 1) {
        simulation.resume_from(before);
        simulation.advance((after.time - before.time) / 2);
        const TimedCells middle = simulation.moment();
        (holds(middle) ? after : before) = middle;
    }
    return after;
}

} // namespace life
