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

} // namespace

bool SettlingFinder::settle(std::uint64_t limit, const std::function<bool()>& should_stop)
{
    limit_ = std::min(limit, latest_time);
    bool steady = false;
    for (unsigned round = 0; round < most_rounds && !simulation_.exhausted(); ++round) {
        if (should_stop && should_stop()) {
            return false;
        }
        history_.push_back(simulation_.moment());
        if (simulation_.time() >= limit_) {
            return examine(middle_window) == AshCheck::settled;
        }
        AshCheck result = AshCheck::undecided;
        if (round % 4 == 3) {
            result = examine_in_depth();
        } else if (steady) {
            result = examine(short_window);
        } else if (history_.size() == 1) {
            result = examine(0);
        }
        if (result == AshCheck::settled || result == AshCheck::too_late) {
            return result == AshCheck::settled;
        }
        steady = result == AshCheck::undecided && run_on();
    }
    return false;
}

bool SettlingFinder::run_on()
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

SettlingFinder::AshCheck SettlingFinder::examine(std::uint64_t longest_window)
{
    const auto islands = islands_of(simulation_.cells(), simulation_.budget());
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

SettlingFinder::AshCheck SettlingFinder::examine_in_depth()
{
    // Guns and puffers would otherwise be watched at great cost each time.
    const std::uint64_t earlier = history_[history_.size() / 2].cells.population().saturated();
    if (simulation_.population() > 2 * earlier + most_cells_for_middle_window) {
        return watch(short_window);
    }
    const std::uint64_t window =
        std::min({simulation_.simulated() / runs_per_watch, longest_settled_period,
                  most_watched_cells / (simulation_.population() + 1)});
    return watch(std::max(window, short_window));
}

SettlingFinder::AshCheck SettlingFinder::watch(std::uint64_t window)
{
    const auto islands = watch_islands(simulation_, window);
    return simulation_.exhausted() ? AshCheck::too_late : judge(islands, window);
}

SettlingFinder::AshCheck SettlingFinder::judge(const std::vector<Island>& islands,
                                               std::uint64_t max_period)
{
    auto ash = ash_of(islands, orbits_, max_period);
    if (!ash) {
        return AshCheck::undecided;
    }
    const auto wait = first_meeting(*ash, orbits_.rule(), 0, simulation_.budget());
    if (!wait) {
        ash_ = std::move(*ash);
        ash_time_ = simulation_.time();
        history_.push_back(simulation_.moment());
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
    history_.clear();
    return AshCheck::skipped_ahead;
}

bool SettlingFinder::is_plainly_chaotic(const std::vector<Island>& islands)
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

TimedCells SettlingFinder::first_settled()
{
    const auto has_settled_at = [this](const TimedCells& moment) {
        return has_settled_into(ash_, Wide{moment.time} - ash_time_, moment.cells, orbits_.rule(),
                                simulation_.budget());
    };
    std::size_t first = history_.size() - 1;
    while (first > 0 && has_settled_at(history_[first - 1])) {
        --first;
    }
    if (first == 0) {
        return history_.front();
    }
    return first_moment(simulation_, history_[first - 1], history_[first], has_settled_at);
}

Ash SettlingFinder::ash_from(const TimedCells& moment)
{
    return ash_from_time(ash_, Wide{moment.time} - ash_time_, orbits_);
}

} // namespace life
