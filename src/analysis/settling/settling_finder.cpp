#include "life/analysis/settling/settling_finder.hpp"

#include "life/analysis/settling/meeting.hpp"

#include <unordered_set>

// Most objects are one island in every phase, so testing the islands of one generation usually
// decides. The rest come apart into pieces that are not periodic alone, or that meet. Watching for
// a period or more shows which pieces belong together, because their trails touch.
//
// Both cost far more than running, so they wait until the population looks steady. Rare periods
// never look steady, and a large oscillator can pass for chaos, so every fourth round watches
// regardless, for a time in proportion to the run so far.

namespace life {
namespace {

/// A multiple of the periods of nearly all objects that soups leave.
constexpr std::uint64_t common_period = 120;
/// About how many generations can be run for the cost of watching one.
constexpr std::uint64_t runs_per_watch = 32;
constexpr std::uint64_t short_window = 32;
constexpr std::uint64_t middle_window = 256;
/// Kept small, since a running game asks every second for the test that uses middle_window.
constexpr std::uint64_t most_cells_for_middle_window = 2000;
/// The most cells, summed over its generations, that a longer window may watch.
constexpr std::uint64_t most_watched_cells = 100'000'000;
/// Skipping to a distant meeting counts as no work, so the rounds need a limit of their own.
constexpr unsigned most_rounds = 200;
/// Leaves room to count the generations that are run after the last skip.
constexpr std::uint64_t latest_time = UINT64_MAX - (std::uint64_t{1} << 32);

class SettlingFinder {
public:
    SettlingFinder(Simulation& simulation, OrbitCache& orbits, std::uint64_t limit)
        : simulation_(simulation), orbits_(orbits), limit_(std::min(limit, latest_time))
    {
    }

    /// Complete only once settle() has returned true.
    SettledAsh found;

    bool settle(const std::function<bool()>& should_stop)
    {
        bool steady = false;
        for (unsigned round = 0; round < most_rounds && !simulation_.exhausted(); ++round) {
            if (should_stop && should_stop()) {
                return false;
            }
            found.history.push_back(simulation_.moment());
            if (simulation_.time() >= limit_) {
                return examine(middle_window) == AshCheck::settled;
            }
            AshCheck result = AshCheck::undecided;
            if (round % 4 == 3) {
                result = examine_in_depth();
            } else if (steady) {
                result = examine(short_window);
            } else if (found.history.size() == 1) {
                result = examine(0);
            }
            if (result == AshCheck::settled || result == AshCheck::too_late) {
                return result == AshCheck::settled;
            }
            steady = result == AshCheck::undecided && run_on();
        }
        return false;
    }

private:
    enum class AshCheck { settled, too_late, skipped_ahead, undecided };

    /// Runs on by a fifth of the run so far, and tells whether the population then looks steady.
    bool run_on()
    {
        const auto advance = [this](std::uint64_t generations) {
            if (generations > 0 && simulation_.time() < limit_) {
                simulation_.advance(std::min(generations, limit_ - simulation_.time()));
            }
        };
        advance(simulation_.simulated() / 5);
        const std::uint64_t before = simulation_.population();
        advance(common_period);
        return simulation_.population() == before;
    }

    /// Tests the islands as they stand, and if that fails and they are not chaotic, watches them.
    AshCheck examine(std::uint64_t longest_window)
    {
        const auto islands = islands_of(simulation_);
        if (is_plainly_chaotic(islands)) {
            return AshCheck::undecided;
        }
        AshCheck result = judge(islands, short_window);
        if (result == AshCheck::undecided && longest_window >= short_window) {
            result = watch(short_window);
        }
        if (result == AshCheck::undecided && longest_window > short_window &&
            simulation_.population() <= most_cells_for_middle_window) {
            result = watch(longest_window);
        }
        return result;
    }

    AshCheck examine_in_depth()
    {
        // Guns and puffers would otherwise be watched at great cost each time.
        const std::uint64_t earlier =
            found.history[found.history.size() / 2].cells.population().saturated();
        if (simulation_.population() > 2 * earlier + most_cells_for_middle_window) {
            return watch(short_window);
        }
        const std::uint64_t window =
            std::min({simulation_.simulated() / runs_per_watch, longest_settled_period,
                      most_watched_cells / (simulation_.population() + 1)});
        return watch(std::max(window, short_window));
    }

    AshCheck watch(std::uint64_t window)
    {
        const auto islands = watch_islands(simulation_, window);
        return simulation_.exhausted() ? AshCheck::too_late : judge(islands, window);
    }

    AshCheck judge(const std::vector<Island>& islands, std::uint64_t max_period)
    {
        auto ash = ash_of(islands, orbits_, max_period);
        if (!ash) {
            return AshCheck::undecided;
        }
        const auto wait = first_meeting(*ash, orbits_.rule(), 0, simulation_.budget());
        if (!wait) {
            found.ash = std::move(*ash);
            found.history.push_back(simulation_.moment());
            return AshCheck::settled;
        }
        // A meeting that comes sooner may be the working of one larger oscillator.
        if (*wait <= longest_settled_period) {
            return AshCheck::undecided;
        }
        if (simulation_.time() + *wait >= limit_) {
            return AshCheck::too_late;
        }
        simulation_.resume_from(
            {static_cast<std::uint64_t>(simulation_.time() + *wait), ash_at(*ash, *wait)});
        found.history.clear();
        return AshCheck::skipped_ahead;
    }

    bool is_plainly_chaotic(const std::vector<Island>& islands)
    {
        constexpr std::size_t most_odd_shapes = 16;
        constexpr std::size_t largest_ordinary_island = 2000;
        constexpr std::uint64_t large_island_period = 2;

        std::unordered_set<std::size_t> odd_shapes;
        for (const Island& island : islands) {
            if (island.shape.size() > largest_ordinary_island) {
                if (orbits_.orbit_of(island.shape, large_island_period) == nullptr) {
                    return true;
                }
            } else if (orbits_.orbit_of(island.shape, short_window) == nullptr) {
                odd_shapes.insert(CellListHash()(island.shape));
                if (odd_shapes.size() > most_odd_shapes) {
                    return true;
                }
            }
        }
        return false;
    }

    Simulation& simulation_;
    OrbitCache& orbits_;
    std::uint64_t limit_;
};

} // namespace

std::optional<SettledAsh> run_until_settled(Simulation& simulation, OrbitCache& orbits,
                                            std::uint64_t limit,
                                            const std::function<bool()>& should_stop)
{
    SettlingFinder finder(simulation, orbits, limit);
    return finder.settle(should_stop) ? std::optional(std::move(finder.found)) : std::nullopt;
}

TimedCells first_settled(const SettledAsh& settled, Simulation& simulation, const ListRule& rule)
{
    const auto has_settled_at = [&](const TimedCells& moment) {
        const Wide time = settled.time_of(moment);
        return moment.cells == ash_at(settled.ash, time) &&
               !first_meeting(settled.ash, rule, time, simulation.budget());
    };
    const std::vector<TimedCells>& history = settled.history;
    for (std::size_t later = history.size() - 1; later > 0; --later) {
        if (!has_settled_at(history[later - 1])) {
            return first_moment(simulation, history[later - 1], history[later], has_settled_at);
        }
    }
    return history.front();
}

} // namespace life
