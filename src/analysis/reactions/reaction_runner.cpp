#include "life/analysis/reactions/reaction_runner.hpp"

#include "life/analysis/reactions/verdict.hpp"
#include "life/analysis/settling/board_cycle.hpp"
#include "life/analysis/settling/settling_finder.hpp"
#include "life/format/patterns/object_kind.hpp"

#include <numeric>
#include <utility>

namespace life {
namespace {

using Effect = Reaction::Effect;

/// Boards are compared at only a few times, so that one run of the board alone serves many changes.
std::uint64_t comparison_time(std::uint64_t earliest)
{
    std::uint64_t time = 48;
    while (time < earliest) {
        time += time / 4;
    }
    return time;
}

/// All of a settling world as ash, at its fate's moment. Nothing if its machine touches a bounded
/// board's edge, or is too large to name.
std::optional<Ash> whole_ash(const Fate& fate, const Rule& rule, OrbitCache& orbits)
{
    if (!fate.machine) {
        return fate.ash;
    }
    const Machine& machine = *fate.machine;
    if (machine.phases.empty() ||
        (rule.grid.bounded() && !rule.grid.area().contains(machine.trail.bounds()->grown(1)))) {
        return std::nullopt;
    }
    auto ash = ash_of(islands_along(machine.phases[0], machine.trail), orbits, machine.period);
    if (ash) {
        ash->insert(ash->end(), fate.ash.begin(), fate.ash.end());
    }
    return ash;
}

class ReactionTrial {
public:
    /// `simulation` is of the world `changed`.
    ReactionTrial(const World& changed, Simulation& simulation, UndisturbedFuture& board,
                  UndisturbedFuture& piece, Point offset, OrbitCache& orbits)
        : start_(changed), board_(board), piece_(piece), offset_(offset), orbits_(orbits),
          budget_(simulation.budget()), simulation_(simulation)
    {
    }

    /// `piece_fate` is that of the piece alone on the unbounded plane. Returns false if the watch
    /// rules the run out.
    bool find_its_fate(const Fate& piece_fate, StatorWatch* watch)
    {
        const Fate& board_fate = board_.fate(budget_);
        const bool both_proved = board_fate.proved && piece_fate.proved;
        FateHints hints{std::lcm(board_fate.rhythm(), piece_fate.rhythm()), !both_proved};
        if (watch != nullptr) {
            hints.advance = std::bind_front(&StatorWatch::advance, watch);
        }
        fate_ = find_fate(simulation_, orbits_, std::move(hints));
        period_apart_ = both_proved ? std::lcm(board_fate.period(), piece_fate.period()) : 0;
        return watch == nullptr || watch->allows(fate_);
    }

    /// For after find_its_fate().
    const Reaction& judge(const Fate& piece_fate)
    {
        const Fate& board_fate = board_.fate(budget_);
        std::uint64_t earliest = fate_.followed;
        for (const Fate* other : {&board_fate, &piece_fate}) {
            if (other->proved && (fate_.coasts() || other->moment.time <= longest_extra_run)) {
                earliest = std::max(earliest, other->moment.time);
            }
        }
        // The delays are uneven, so that no period puts them all in one phase.
        for (const std::uint64_t delay : {0, 7, 25, 64}) {
            verdict_ = verdict_at(comparison_time(earliest) + delay);
            if (!verdict_.caught_at_work) {
                break;
            }
        }
        Reaction& reaction = verdict_.reaction;
        reaction.period = fate_.proved ? fate_.period() : 0;
        if (!fate_.proved && !is_board_alone_) {
            // Other verdicts may count a stream's ships, so they do not hold until calm_until.
            const bool keeps =
                reaction.effect == Effect::none || reaction.effect == Effect::piece_broken;
            reaction.until = std::max(reaction.time, keeps ? fate_.calm_until : 0);
        }
        if (reaction.effect != Effect::none && reaction.effect != Effect::piece_broken &&
            !reaction.diverts_stream()) {
            take_census();
        }
        return reaction;
    }

    Reaction with_details()
    {
        Reaction& reaction = verdict_.reaction;
        const std::uint64_t compared = reaction.time;
        if (reaction.effect != Effect::none && !reaction.census) {
            take_census();
        }
        if (const auto first =
                reaction.effect == Effect::objects_changed ? first_over(reaction) : std::nullopt) {
            reaction.time = first->time;
            reaction.time_is_exact = true;
            reaction.board = first->cells.live();
        }
        reaction.made_cells = reaction.is_told_by_census()
                                  ? reaction.board
                                  : ash_at(verdict_.made, Wide{reaction.time} - compared).live();
        return reaction;
    }

private:
    ReactionVerdict verdict_at(std::uint64_t time)
    {
        if (fate_.coasts()) {
            simulation_.resume_from({time, ash_at(fate_.ash, time - fate_.moment.time)});
        }
        while (simulation_.time() < time) {
            run_towards(simulation_, orbits_, time);
        }
        const Pattern& changed = simulation_.cells().live();
        const FutureLook* board = board_.at(time, budget_);
        const FutureLook* piece = piece_.at(time, budget_);
        if (board == nullptr || piece == nullptr) {
            return {{.effect = fate_.proved ? Effect::objects_changed : Effect::unknown,
                     .changes_machine = true,
                     .time = time,
                     .board = changed}};
        }
        FutureLook placed{piece->cells.moved(offset_), piece->islands};
        for (Island& island : placed.islands) {
            island.corner = island.corner + offset_;
        }
        // If the cells equal the undisturbed board's, the verdict is final even without a fate.
        is_board_alone_ = changed == board->cells.live();
        return verdict_on({time, start_.cells.live(), changed, fate_, *board, board_.fate(budget_),
                           placed, period_apart_},
                          orbits_, budget_);
    }

    void take_census()
    {
        if (!fate_.settles()) {
            return;
        }
        ObjectCounts& census = verdict_.reaction.census.emplace();
        whole_ = whole_ash(fate_, start_.rule, orbits_);
        if (whole_) {
            count_objects(objects_in(*whole_, orbits_), census);
        } else if (start_.rule.grid.bounded() && !fate_.machine->phases.empty()) {
            const BoardCycle cycle{fate_.moment, fate_.machine->period};
            count_objects(objects_on_board(simulation_, cycle, start_.rule), census);
        } else {
            ++census[oversized_apgcode(fate_.machine->period)];
            count_objects(objects_in(fate_.ash, orbits_), census);
        }
    }

    /// The first moment at which the reaction's objects are there, if that can be found.
    std::optional<TimedCells> first_over(const Reaction& reaction)
    {
        if (reaction.is_told_by_census() || (fate_.lap != 0 && !reaction.made.empty())) {
            if (!whole_ || fate_.lap != 0) {
                return first_repeating();
            }
            const SettledAsh settled{*whole_, {fate_.last_leap, fate_.moment}};
            return first_settled(settled, simulation_, orbits_.rule());
        }
        return reaction.made.empty() ? std::nullopt : first_made(reaction);
    }

    /// The first moment of the board's cycle. Only a bounded board repeats as a whole.
    std::optional<TimedCells> first_repeating()
    {
        const BoardCycle cycle{fate_.moment, fate_.machine ? fate_.machine->period : fate_.lap};
        if (!start_.rule.grid.bounded() || cycle.start.time + cycle.period > longest_extra_run) {
            return std::nullopt;
        }
        return from_first_moment(cycle, simulation_, {0, start_.cells}).start;
    }

    /// Chaos can hold an object's cells by chance. The object is made once it has no further part
    /// in what happens, so that the rest would come out the same without it.
    std::optional<TimedCells> first_made(const Reaction& reaction)
    {
        const auto made_at = [&](const TimedCells& moment) {
            return ash_at(verdict_.made, Wide{moment.time} - reaction.time).live();
        };
        const TimedCells& early = fate_.last_leap;
        const TimedCells late =
            fate_.proved ? fate_.moment : TimedCells{reaction.time, reaction.board};
        if (late.time < early.time || late.time - early.time > longest_extra_run) {
            return std::nullopt;
        }
        const Pattern rest = late.cells.live() - made_at(late);
        const auto is_made = [&](const TimedCells& moment) {
            const Pattern made = made_at(moment);
            if (!(made - moment.cells.live()).empty()) {
                return false;
            }
            simulation_.resume_from({moment.time, moment.cells.live() - made});
            simulation_.advance(late.time - moment.time);
            return simulation_.cells().live() == rest;
        };
        const TimedCells first =
            is_made(early) ? early : first_moment(simulation_, early, late, is_made);
        // If the objects were there at last_leap already, the time of their making is unknown.
        return first.time == early.time && early.time != 0 ? std::nullopt : std::optional(first);
    }

    const World& start_;
    UndisturbedFuture& board_;
    UndisturbedFuture& piece_;
    Point offset_;
    OrbitCache& orbits_;
    const Budget& budget_;
    Simulation& simulation_;
    Fate fate_;
    std::uint64_t period_apart_ = 0;
    ReactionVerdict verdict_;
    bool is_board_alone_ = false;
    std::optional<Ash> whole_;
};

} // namespace

ReactionRunner::ReactionRunner(UndisturbedFuture& board, const EngineOptions& options,
                               const Budget& budget, std::optional<TimedCells> head_start)
    : board_(board), options_(options), budget_(budget.silent()),
      engine_(make_short_run_engine(board.start(), options)), head_start_(std::move(head_start))
{
    if (can_name_reactions(board.start())) {
        orbits_.emplace(board.start().rule, budget_);
    }
}

Reaction ReactionRunner::run(const World& changed, UndisturbedFuture& piece, Point offset,
                             const DetailFilter& wants_details, StatorWatch* watch)
{
    if (!orbits_) {
        return compare_cells(changed, piece, offset);
    }
    orbits_->trim();
    // On a bounded board, what the piece does alone depends on where the edges are.
    std::optional<UndisturbedFuture> in_place;
    if (changed.rule.grid.bounded()) {
        in_place.emplace(World{.rule = changed.rule,
                               .cells = piece.start().cells.moved(std::exchange(offset, {}))},
                         options_);
    }
    Simulation simulation(changed, options_, fate_work_limit(changed), budget_, engine_);
    if (head_start_) {
        const Pattern added = changed.cells.live() - board_.start().cells.live();
        simulation.resume_from({head_start_->time, head_start_->cells.live() | added});
    }
    ReactionTrial trial(changed, simulation, board_, in_place ? *in_place : piece, offset,
                        *orbits_);
    if (!trial.find_its_fate(piece.fate(budget_), watch)) {
        return {.effect = Effect::abandoned};
    }
    const Reaction& brief = trial.judge(piece.fate(budget_));
    return !wants_details || wants_details(brief) ? trial.with_details() : brief;
}

ObjectCounts ReactionRunner::objects_of(UndisturbedFuture& piece)
{
    ObjectCounts counts;
    const Fate& fate = piece.fate(budget_);
    const auto whole = fate.settles() ? whole_ash(fate, piece.start().rule, *orbits_) : Ash{};
    // The fate's orbits belong to another cache.
    count_objects(objects_in(ash_from_time(whole.value_or(Ash{}), 0, *orbits_), *orbits_), counts);
    return counts;
}

/// For rules whose objects cannot be named: tells only whether the piece has had any effect.
Reaction ReactionRunner::compare_cells(const World& changed, UndisturbedFuture& piece, Point offset)
{
    constexpr std::uint64_t time = 108;
    const Cells cells = UndisturbedFuture(changed, options_).at(time, budget_)->cells;
    const Cells alone = piece.at(time, budget_)->cells.moved(offset);
    const bool apart = cells == board_.at(time, budget_)->cells.overlaid(alone);
    return {.effect = apart ? Effect::none : Effect::unknown,
            .until = time,
            .piece_survives = apart,
            .time = time,
            .board = cells.occupied()};
}

} // namespace life
