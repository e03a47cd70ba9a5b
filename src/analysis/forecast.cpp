#include "life/analysis/forecast.hpp"

#include "life/analysis/meeting.hpp"

#include <unordered_set>

// Most objects are one island in every phase, so a glance at the islands usually decides. The
// rest come apart into pieces that are not periodic alone, or that meet. Watching for a period or
// more shows which pieces belong together, because their trails touch.

namespace life {
namespace {

constexpr std::uint64_t short_window = 32;
constexpr std::uint64_t middle_window = 256;
/// The most cells, summed over its generations, that a longer window may watch.
constexpr std::uint64_t most_watched_cells = 30'000'000;
/// As that, when past the limit. The game asks every second, so this is small.
constexpr std::uint64_t most_watched_cells_past_limit = 500'000;
/// Skips over quiet stretches cost no simulation, so rounds need a limit of their own.
constexpr unsigned most_rounds = 400;
/// Leaves room to count the generations that are run after the last skip.
constexpr std::uint64_t latest_time = UINT64_MAX - (std::uint64_t{1} << 32);

} // namespace

bool Forecast::settle(std::uint64_t limit)
{
    limit = std::min(limit, latest_time);
    for (unsigned round = 1; round <= most_rounds && !trial_.exhausted(); ++round) {
        history_.push_back(trial_.moment());
        const bool last_round = trial_.time() >= limit;
        const Verdict verdict = try_round(round, limit);
        if (verdict == Verdict::settled || verdict == Verdict::too_late || last_round) {
            return verdict == Verdict::settled;
        }
        if (verdict == Verdict::open && trial_.time() < limit) {
            const std::uint64_t stride = std::max(short_window, trial_.simulated() / 4);
            trial_.advance(std::min(stride, limit - trial_.time()));
        }
    }
    return false;
}

Forecast::Verdict Forecast::try_round(unsigned round, std::uint64_t limit)
{
    const auto islands = islands_of(trial_.cells(), trial_.budget());
    const bool chaotic = is_plainly_chaotic(islands);
    Verdict verdict = chaotic ? Verdict::open : judge(islands, short_window, limit);

    const bool past_limit = trial_.time() >= limit;
    if (verdict == Verdict::open && !chaotic) {
        verdict = watch(short_window, limit);
    }
    // Long periods are rare, so they get a turn only now and then, and only once the run has cost
    // more than the watching will. A large oscillator can pass for chaos, so chaos has its turn
    // too.
    std::uint64_t window = 0;
    if (past_limit) {
        window = chaotic ? 0 : middle_window;
    } else if (round % 4 == 0) {
        window = std::min(trial_.simulated() / 2,
                          round % 8 == 0 ? longest_settled_period : middle_window);
    }
    const auto most_cells = past_limit ? most_watched_cells_past_limit : most_watched_cells;
    window = std::min(window, most_cells / (trial_.population() + 1));
    return verdict == Verdict::open && window > short_window ? watch(window, limit) : verdict;
}

Forecast::Verdict Forecast::watch(std::uint64_t window, std::uint64_t limit)
{
    Pattern trail = trial_.cells();
    for (std::uint64_t step = 0; step < window; ++step) {
        trial_.advance(1);
        if (trial_.exhausted()) {
            return Verdict::too_late;
        }
        trail = trial_.cells() | trail;
    }
    return judge(islands_along(trial_.cells(), trail, trial_.budget()), window, limit);
}

Forecast::Verdict Forecast::judge(const std::vector<Island>& islands, std::uint64_t max_period,
                                  std::uint64_t limit)
{
    auto ash = ash_of(islands, catalogue_, max_period);
    if (!ash) {
        return Verdict::open;
    }
    const auto wait = first_meeting(*ash, catalogue_.table(), 0, trial_.budget());
    if (!wait) {
        ash_ = std::move(*ash);
        ash_time_ = trial_.time();
        history_.push_back(trial_.moment());
        return Verdict::settled;
    }
    // A meeting that comes sooner may be the working of one larger oscillator.
    if (*wait <= longest_settled_period) {
        return Verdict::open;
    }
    if (trial_.time() + *wait >= limit) {
        return Verdict::too_late;
    }
    trial_.resume_from({static_cast<std::uint64_t>(trial_.time() + *wait), ash_at(*ash, *wait)});
    history_.clear();
    return Verdict::skipped_ahead;
}

bool Forecast::is_plainly_chaotic(const std::vector<Island>& islands)
{
    constexpr std::size_t most_odd_shapes = 16;
    constexpr std::size_t largest_ordinary_island = 2000;
    constexpr std::uint64_t large_island_period = 2;

    std::unordered_set<std::size_t> odd_shapes;
    for (const Island& island : islands) {
        if (island.shape.size() > largest_ordinary_island) {
            if (catalogue_.orbit_of(island.shape, large_island_period) == nullptr) {
                return true;
            }
        } else if (catalogue_.orbit_of(island.shape, short_window) == nullptr) {
            odd_shapes.insert(CellListHash()(island.shape));
            if (odd_shapes.size() > most_odd_shapes) {
                return true;
            }
        }
    }
    return false;
}

/// Run backwards, the ash matches the world for as long as the world had settled.
bool Forecast::has_settled_at(const Moment& moment) const
{
    const Wide time = Wide{moment.time} - ash_time_;
    return moment.cells == ash_at(ash_, time) &&
           !first_meeting(ash_, catalogue_.table(), time, trial_.budget());
}

Moment Forecast::first_settled()
{
    std::size_t first = history_.size() - 1;
    while (first > 0 && has_settled_at(history_[first - 1])) {
        --first;
    }
    if (first == 0) {
        return history_.front();
    }
    return first_moment(trial_, history_[first - 1], history_[first],
                        [this](const Moment& moment) { return has_settled_at(moment); });
}

Ash Forecast::ash_from(const Moment& moment)
{
    const Wide time = Wide{moment.time} - ash_time_;
    Ash ash;
    ash.reserve(ash_.size());
    for (const PlacedOrbit& placed : ash_) {
        CellList shape = placed.orbit->phase_at(time);
        const Point corner = bounds_of(shape).top_left();
        move_cells(shape, Point{} - corner);
        ash.push_back({catalogue_.orbit_of(shape, placed.orbit->period()),
                       clamp_point(placed.corner_at(time) + widen(corner))});
    }
    return ash;
}

} // namespace life
