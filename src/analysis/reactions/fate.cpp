// The world is run in strides. When its population looks steady, its islands are tested. If they
// are not ash that never meets, the cells become a CycleCandidate, without the spaceships that are
// leaving. If those cells all come back, they are probably a Machine, which is traced and checked.

#include "life/analysis/reactions/fate.hpp"

#include "life/analysis/settling/meeting.hpp"

#include <numeric>
#include <utility>

namespace life {
namespace {

/// A multiple of all the common periods, so that settled ash has one population at each stride.
constexpr std::uint64_t usual_stride = 60;
constexpr std::uint64_t longest_stride = 4096;
constexpr std::uint64_t short_stride = 4;
constexpr std::uint64_t most_cells_for_short_stride = 5000;
/// A shorter wait is quicker to run than to coast through.
constexpr std::uint64_t shortest_coast = 1024;
/// The population is noted after this many generations, and after each doubling of them.
constexpr std::uint64_t first_milestone = 1024;
constexpr std::uint64_t long_run = 4 * first_milestone;

/// Their least common multiple, or UINT32_MAX if that is less.
std::uint64_t joint_period(std::uint64_t one, std::uint64_t other)
{
    return std::min<std::uint64_t>(std::lcm(one, other), UINT32_MAX);
}

std::uint64_t stride_for(std::uint64_t rhythm)
{
    const std::uint64_t unit = joint_period(rhythm, 4);
    return unit > longest_stride ? usual_stride : (usual_stride + unit - 1) / unit * unit;
}

/// After how long the common spaceships are back where they were, or 0 on a board without joins.
std::uint64_t lap_of(const Grid& grid)
{
    if (!grid.bounded() || grid.topology == Topology::plane) {
        return 0;
    }
    const Wide lap =
        Wide{4} * std::lcm(std::max<Coord>(grid.width, 1), std::max<Coord>(grid.height, 1));
    return static_cast<std::uint64_t>(std::min<Wide>(lap, last_followed_time));
}

class FateFinder {
public:
    FateFinder(Simulation& simulation, OrbitCache& orbits, FateHints hints)
        : simulation_(simulation), orbits_(orbits), hints_(std::move(hints)),
          stride_(stride_for(hints_.rhythm)), lap_(lap_of(simulation.rule().grid))
    {
        fate_.last_leap = simulation.moment();
    }

    Fate find()
    {
        look(0);
        while (!fate_.proved && !given_up_ && !simulation_.exhausted()) {
            const std::uint64_t before = simulation_.population();
            const std::uint64_t generations = std::min(stride_, time_to_lap());
            if (!hints_.advance) {
                simulation_.advance(generations);
            } else if (!hints_.advance(simulation_, generations)) {
                break;
            }
            const std::uint64_t gain = simulation_.population() - before;
            const bool steady = std::exchange(last_gain_, gain) == gain;
            if (candidate_ && has_returned()) {
                prove_return(*std::exchange(candidate_, std::nullopt));
            } else if (simulation_.simulated() >= next_milestone_) {
                pass_milestone();
            } else if (steady && simulation_.simulated() >= next_look_) {
                // Only watching finds a spaceship that is several islands.
                constexpr int looks_before_watching = 6;
                look(++looks_ > looks_before_watching && gain == 0 ? watch_window() : 0);
            }
        }
        fate_.followed = simulation_.time();
        return std::move(fate_);
    }

private:
    struct CycleCandidate {
        TimedCells whole;
        /// The cells of `whole` without the `leaving` ships.
        Pattern core;
        Ash leaving;
        /// `whole` as ash, if only the board's edge could disturb it.
        std::optional<Ash> ash;
        /// No newer candidate replaces this one before this time.
        std::uint64_t expires = 0;
    };

    bool on_plane() const { return !simulation_.rule().grid.bounded(); }

    std::uint64_t time_to_lap() const
    {
        return candidate_ && lap_ != 0 ? lap_ - (simulation_.time() - candidate_->whole.time) % lap_
                                       : UINT64_MAX;
    }

    std::uint64_t watch_window() const
    {
        const std::uint64_t window = std::min(simulation_.simulated() / 16, longest_stride);
        return (window / stride_ + 1) * stride_;
    }

    void pass_milestone()
    {
        const std::uint64_t milestone = std::exchange(next_milestone_, 2 * next_milestone_);
        const std::uint64_t now = simulation_.population();
        const std::uint64_t before = std::exchange(milestone_population_, now);
        growths_ = before != 0 && 2 * now >= 3 * before ? growths_ + 1 : 0;
        if (milestone < long_run) {
            return;
        }
        given_up_ = keeps_growing() || winds_along_tube();
        // Rare periods never look steady, so a world that has run for long is looked at regardless.
        const bool is_level = 10 * now <= 11 * before;
        if (!given_up_) {
            look(milestone > long_run && is_level ? watch_window() : 0);
        }
        // A gun is seen to return only when its period divides the time run, so use short strides.
        const bool may_be_gun = now > before && now <= most_cells_for_short_stride;
        stride_ = milestone > long_run && may_be_gun ? short_stride : stride_for(hints_.rhythm);
    }

    bool keeps_growing() const
    {
        // After a stream reaches something, allow as long again for the reaction there.
        return hints_.expects_growth ? growths_ >= 2
                                     : growths_ >= 4 && simulation_.time() > 2 * last_contact_;
    }

    /// On a board that is joined one way and endless the other, a glider is never back.
    bool winds_along_tube() const
    {
        const Grid& grid = simulation_.rule().grid;
        return lap_ != 0 && (grid.width == 0 || grid.height == 0) && candidate_ && candidate_->ash;
    }

    /// Tests whether the world is ash. If its islands are not, watches for `window` generations.
    void look(std::uint64_t window)
    {
        auto islands = islands_of(simulation_);
        auto ash = ash_of(islands, orbits_, longest_quick_orbit);
        auto wait = ash ? coasting_time(*ash, simulation_, orbits_) : 0;
        const bool watches = window > 0 && wait && *wait < longest_quick_orbit;
        if (watches) {
            ash = ash_of(watch_islands(simulation_, window), orbits_, window);
            wait = ash ? coasting_time(*ash, simulation_, orbits_) : 0;
            islands = islands_of(simulation_);
        }
        if (!wait) {
            prove(simulation_.moment(), std::move(*ash));
            if (watches) {
                move_stationary_to_machine();
            }
            return;
        }
        const std::uint64_t simulated = simulation_.simulated();
        next_look_ = simulated + simulated / 4;
        // Sorting out the islands of a chaotic start would be slow, and of no use.
        if ((simulated > 0 || ash) && (!candidate_ || simulation_.time() >= candidate_->expires)) {
            keep_candidate(islands, ash);
        }
        if (*wait >= shortest_coast) {
            leap(*ash, *wait);
        }
    }

    /// Ash found by watching may have islands that are not periodic alone, so it becomes a Machine.
    void move_stationary_to_machine()
    {
        if (const std::uint64_t period = fate_.period(); period > 1) {
            Ash stationary = fate_.ash;
            std::erase_if(stationary, is_ship);
            std::erase_if(fate_.ash, std::not_fn(is_ship));
            fate_.machine = machine_of(stationary, period);
        }
    }

    void keep_candidate(const std::vector<Island>& islands, const std::optional<Ash>& ash)
    {
        CycleCandidate kept{.whole = simulation_.moment()};
        std::uint64_t patience = std::max(stride_, simulation_.simulated() / 2);
        if (on_plane()) {
            kept.leaving = leaving_ships(islands, orbits_);
        } else if (ash && !first_meeting(*ash, orbits_.rule(), 0, simulation_.budget())) {
            kept.ash = ash;
            patience = std::max(patience, lap_);
        }
        kept.core = kept.whole.cells.live() - ash_at(kept.leaving, 0).live();
        kept.expires = simulation_.time() + patience;
        candidate_ = std::move(kept);
    }

    void leap(const Ash& ash, Wide wait)
    {
        if (simulation_.time() + wait >= last_followed_time) {
            give_up(last_followed_time);
            return;
        }
        coast(simulation_, ash, std::min(static_cast<std::uint64_t>(wait), time_to_lap() - 1));
        fate_.last_leap = simulation_.moment();
        next_look_ = 0;
    }

    bool has_returned()
    {
        const Pattern& cells = simulation_.cells().live();
        return on_plane() ? (candidate_->core - cells).empty()
                          : candidate_->core.hash() == cells.hash() && candidate_->core == cells;
    }

    void prove_return(CycleCandidate kept)
    {
        const TimedCells now = simulation_.moment();
        const std::uint64_t lag = now.time - kept.whole.time;
        if (kept.ash && keeps_to_its_orbits(*kept.ash, lag)) {
            fate_.lap = lag;
            prove(kept.whole, std::move(*kept.ash));
            return;
        }
        // If the world has coasted since the candidate was kept, `lag` may be too long to run.
        if (kept.whole.time < fate_.last_leap.time && lag > longest_extra_run) {
            return;
        }
        simulation_.resume_from({kept.whole.time, kept.core});
        auto machine = trace_machine(simulation_, orbits_, lag);
        simulation_.resume_from(now);
        const std::optional<Wide> contact =
            machine ? first_contact(*machine, kept.leaving, orbits_, simulation_.budget()) : 0;
        if (!contact) {
            fate_.machine = std::move(machine);
            prove(kept.whole, std::move(kept.leaving));
        } else if (*contact > longest_extra_run) {
            give_up(kept.whole.time + *contact);
        } else {
            const auto wait = static_cast<std::uint64_t>(*contact);
            last_contact_ = wait > lag ? kept.whole.time + wait : last_contact_;
            next_look_ = std::max(next_look_, simulation_.simulated() + wait);
            // leaving_ships may have guessed wrong in this phase, so try next in another.
            constexpr std::uint64_t phase_shift = 7;
            simulation_.advance(phase_shift);
        }
    }

    /// Whether ash that is back after `lag` was undisturbed by the board's edges meanwhile.
    bool keeps_to_its_orbits(Ash ash, std::uint64_t lag)
    {
        // A ship that is back before it has gone round the board was turned by something.
        if (std::erase_if(ash, is_ship) > 0 && (lap_ == 0 || lag % lap_ != 0)) {
            return false;
        }
        const TimedCells now = simulation_.moment();
        const std::uint64_t period = std::min(Fate{.ash = ash}.period(), lag);
        simulation_.resume_from({0, ash_at(ash, 0)});
        bool keeps = true;
        while (keeps && simulation_.time() < period) {
            simulation_.advance(1);
            keeps = simulation_.cells() == ash_at(ash, simulation_.time());
        }
        simulation_.resume_from(now);
        return keeps;
    }

    void prove(const TimedCells& moment, Ash ash)
    {
        fate_.proved = true;
        fate_.moment = moment;
        fate_.ash = std::move(ash);
    }

    void give_up(Wide calm_until)
    {
        given_up_ = true;
        fate_.calm_until =
            static_cast<std::uint64_t>(std::min<Wide>(calm_until, last_followed_time));
    }

    Simulation& simulation_;
    OrbitCache& orbits_;
    FateHints hints_;
    std::uint64_t stride_;
    std::uint64_t lap_;
    Fate fate_;
    std::optional<CycleCandidate> candidate_;
    bool given_up_ = false;
    /// The gain in population over the latest stride. A loss wraps round.
    std::uint64_t last_gain_ = 0;
    int looks_ = 0;
    /// The time at which a stream is due to reach something far off.
    std::uint64_t last_contact_ = 0;
    /// Milestones in a row at which the population had grown by half.
    int growths_ = 0;
    std::uint64_t milestone_population_ = 0;
    // These count the generations that were run, and not those that were coasted through.
    std::uint64_t next_look_ = 0;
    std::uint64_t next_milestone_ = first_milestone;
};

} // namespace

std::uint64_t Fate::period() const
{
    std::uint64_t period = machine ? machine->period : 1;
    for (const PlacedOrbit& placed : ash) {
        period = is_ship(placed) ? period : joint_period(period, placed.orbit->period());
    }
    return period;
}

std::uint64_t Fate::rhythm() const
{
    std::uint64_t rhythm = period();
    for (const PlacedOrbit& placed : ash) {
        rhythm = joint_period(rhythm, placed.orbit->period());
    }
    return rhythm;
}

Fate find_fate(Simulation& simulation, OrbitCache& orbits, FateHints hints)
{
    return FateFinder(simulation, orbits, std::move(hints)).find();
}

WorkLimit fate_work_limit(const World& world)
{
    // A reaction that gains this many cells is exploding, as many rules do.
    constexpr std::uint64_t most_gained = 20'000;
    WorkLimit limit = full_work_limit(world);
    limit.population = 2 * world.population().saturated() + most_gained;
    return limit;
}

} // namespace life
