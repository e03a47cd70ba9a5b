#pragma once

#include "life/analysis/settling/ash.hpp"
#include "life/engine/engine.hpp"

namespace life {

/// How much simulation a question is worth. It counts work and not time, so that the answer is the
/// same on any machine.
struct WorkLimit {
    std::uint64_t generations = 0;
    /// The population, summed over those generations.
    std::uint64_t cell_generations = 0;
    std::uint64_t population = 0;
};

/// The most cells that settling, identify and census take on.
constexpr std::uint64_t max_analysed_cells = 10'000'000;

/// Enough for the longest-lived methuselahs, and for a soup of this world's size.
WorkLimit full_work_limit(const World& world);

/// An engine for short runs on one thread, which are over before the automatic choice would pay.
std::unique_ptr<Engine> make_short_run_engine(const World& world, EngineOptions options);

/// The cells at one time of a Simulation, as cells_with_parity gives them.
struct TimedCells {
    std::uint64_t time = 0;
    Cells cells;
};

/// A copy of a world that is run forward, with an account of the work. Time 0 is the world's own
/// generation. Every operation throws Cancelled if the budget runs out.
class Simulation {
public:
    /// Without an `engine`, it makes one for short runs. Simulations that share an engine must not
    /// take turns with it, since each assumes that the engine still holds its cells.
    Simulation(World world, const EngineOptions& options, WorkLimit limit, const Budget& budget,
               std::shared_ptr<Engine> engine = {});

    std::uint64_t time() const { return time_; }
    std::uint64_t population() const { return population_; }
    std::optional<Rect> bounds();
    const Cells& cells();
    TimedCells moment() { return {time_, cells()}; }
    World world_at(const TimedCells& moment) const;
    World world() { return world_at(moment()); }

    const Rule& rule() const { return start_.rule; }
    /// Another simulation, with the same limits and an engine of its own, whose time 0 is `moment`.
    Simulation branch(const TimedCells& moment) const;

    void advance(std::uint64_t generations);
    /// Goes to another time, earlier or later, at which the cells are known.
    void resume_from(const TimedCells& moment);
    /// The same, but it also forgets the work done, so that the whole WorkLimit is left.
    void restart_from(const TimedCells& moment);

    /// While recording, advance() goes one generation at a time. Turning it off drops the record,
    /// and so does resume_from.
    void record_populations(bool on);
    /// The population of each generation since recording began.
    std::span<const std::uint64_t> populations() const { return populations_; }

    /// How many generations it has run, which leaves out those that it skipped.
    std::uint64_t simulated() const { return simulated_; }
    bool exhausted() const;
    const Budget& budget() const { return budget_; }

private:
    double work_done() const;
    void run(std::uint64_t generations);

    World start_;
    EngineOptions options_;
    std::shared_ptr<Engine> engine_;
    WorkLimit limit_;
    Budget budget_;
    std::uint64_t time_ = 0;
    std::uint64_t population_;
    /// A cache of the engine's cells, which is empty after a run until cells() is called.
    std::optional<Cells> cells_;
    std::vector<std::uint64_t> populations_;
    bool loaded_ = false;
    std::uint64_t simulated_ = 0;
    double cell_generations_ = 0;
};

/// Its present islands.
std::vector<Island> islands_of(Simulation& simulation);
/// Runs on, and gives every cell that was occupied on the way. Stops early if it is exhausted.
Pattern trail_of(Simulation& simulation, std::uint64_t generations);
/// Runs on in the same way, and gives the final cells grouped by whether their trails touched.
/// That reunites an object that is several islands in some phases.
std::vector<Island> watch_islands(Simulation& simulation, std::uint64_t generations);

/// After `period` generations the cells are as they were, but moved by `shift`.
struct Recurrence {
    std::uint64_t period = 0;
    Point shift;
};

/// Runs a generation at a time until the cells return. Gives nothing if they die out or the
/// simulation is exhausted first. `before_tick` is called once at each phase.
std::optional<Recurrence> find_recurrence(Simulation& simulation,
                                          const std::function<void()>& before_tick = {});

/// Bisects for the first moment of which `holds` is true, given that it is false of `before`, true
/// of `after`, and never false again once true. `holds` may run the simulation.
TimedCells first_moment(Simulation& simulation, TimedCells before, TimedCells after,
                        const std::function<bool(const TimedCells&)>& holds);

} // namespace life
