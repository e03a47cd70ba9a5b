#include "life/analysis/reactions/seek.hpp"

#include "life/analysis/reactions/ship_approach.hpp"
#include "life/analysis/settling/list_rule.hpp"
#include "life/core/error.hpp"
#include "life/system/thread_pool.hpp"

#include <deque>
#include <fmt/format.h>

namespace life {
namespace {

using Effect = Reaction::Effect;

/// Placements whose reactions have the same key are one outcome.
auto key_of(Reaction reaction)
{
    if (reaction.effect == Effect::piece_broken) {
        reaction = {.effect = reaction.effect};
    } else if (reaction.census) {
        // The census stands in for the differences.
        reaction.made = reaction.lost = reaction.saved = {};
        reaction.changes_machine = reaction.breaks_piece = false;
    } else if (reaction.diverts_stream() || reaction.effect == Effect::objects_changed) {
        // How many ships a stream has lost depends on when it is looked at.
        std::erase_if(reaction.lost, is_spaceship_row);
    }
    return std::tuple(reaction.effect, !reaction.until, reaction.piece_survives, reaction.census,
                      reaction.made, reaction.lost, reaction.saved, reaction.changes_machine,
                      reaction.breaks_piece, reaction.stream, reaction.headings,
                      reaction.new_period);
}

ObjectCounts objects_after(const Reaction& reaction, ReactionRunner& runner,
                           UndisturbedFuture& piece)
{
    if (reaction.census) {
        return *reaction.census;
    }
    ObjectCounts objects = reaction.effect == Effect::ships_turned ? ObjectCounts{} : reaction.made;
    for (const auto& [apgcode, count] :
         reaction.piece_survives ? runner.objects_of(piece) : ObjectCounts{}) {
        objects[apgcode] += count;
    }
    return objects;
}

/// The key by which outcomes are sorted, smallest first.
auto place_in_list(const SeekOutcome& outcome, const SeekGoal& goal)
{
    const Reaction& reaction = outcome.reaction;
    const bool changes = reaction.effect == Effect::objects_changed;
    // A catalyst is the better for leaving less beside itself.
    const Count cells =
        goal.needs_survival()
            ? (reaction.board - outcome.ways.front().piece.cells.live()).population()
            : reaction.made_cells.population();
    return std::tuple(reaction.effect == Effect::piece_broken, reaction.until.has_value(),
                      reaction.effect, !reaction.piece_survives, reaction.changes_machine,
                      changes ? cells.saturated() : 0, SIZE_MAX - outcome.ways.size());
}

/// Of the placements that give one outcome, the one with the smallest rank is shown.
struct PlacementRank {
    bool two_words;
    std::uint64_t time;
    Coord distance;
    std::uint64_t index;

    auto operator<=>(const PlacementRank&) const = default;
};

struct OutcomeTally {
    PlacementRank best;
    /// The outcome as the `best` placement gives it.
    SeekOutcome outcome;
    std::vector<std::uint64_t> indexes;
    /// The earliest Reaction::until of all its placements.
    std::optional<std::uint64_t> until;
};

/// Tries one of the request's pieces, and adds what it finds to a result.
class Seeker {
public:
    Seeker(const SeekRequest& request, std::size_t piece, UndisturbedFuture& board,
           SeekResult& result, const EngineOptions& options, const Budget& budget)
        : request_(request), piece_(piece), options_(options), budget_(budget),
          pool_(options.threads), board_(board), side_(2 * request.radius + 1), result_(result)
    {
        const Rule rule = request.board.rule.on({});
        const Cells& cells = request.pieces[piece];
        const auto cycle = find_cycle({.rule = rule, .cells = cells}, options, budget);
        periodic_ = cycle.has_value();
        forms_ = forms_of(cycle ? cycle->phases : std::vector{cells}, rule, budget);
        for (const PatternForm& form : forms_) {
            futures_.emplace_back(form.piece.world(), options);
        }
        if (cycle && cycle->shift != Point{}) {
            approach_.emplace(request.board, forms_, cycle->phases.size(), budget);
        }
        if (cycle && cycle->shift == Point{}) {
            head_start_ = last_quiet_moment(*cycle);
        }
        if (request.goal.needs_survival()) {
            find_stators();
        }
        next_board_ = ticked(request.board.cells.live());
        options_.memory_limit /= pool_.threads_for(SIZE_MAX);
    }

    void run()
    {
        const std::uint64_t placements = forms_.size() * side_ * side_;
        result_.tried += placements;
        std::atomic<std::uint64_t> next = 0;
        pool_.run(pool_.threads_for(placements), [&](unsigned /*thread*/) {
            try {
                ReactionRunner runner(board_, options_, budget_, head_start_);
                const ObjectCounts apart = objects_apart(runner);
                for (std::uint64_t index = 0; (index = next++) < placements;) {
                    budget_.check();
                    budget_.report(static_cast<double>(index) / static_cast<double>(placements));
                    try_one(runner, index, apart);
                }
            } catch (...) {
                next = placements;
                throw;
            }
        });
        for (auto& [key, tally] : tallies_) {
            SeekOutcome& outcome = result_.outcomes.emplace_back(std::move(tally.outcome));
            std::ranges::sort(tally.indexes, {}, [best = tally.best.index](std::uint64_t index) {
                return std::pair(index != best, index);
            });
            for (const std::uint64_t index : tally.indexes) {
                outcome.ways.emplace_back(forms_[form_of(index)]).piece = piece_for(index);
            }
            // This outcome lumps different reactions, so keep only what is true of them all.
            if (outcome.reaction.effect == Effect::piece_broken) {
                outcome.reaction.until = tally.until;
                outcome.reaction.lost.clear();
            }
        }
    }

private:
    void find_stators()
    {
        if (!periodic_) {
            throw Error(
                "only a still life, an oscillator or a spaceship can survive, and the piece is "
                "none of those");
        }
        if (approach_) {
            stators_.emplace_back(request_.board.rule.grid.bounded()
                                      ? std::nullopt
                                      : find_cycle(request_.board, options_, budget_));
            return;
        }
        for (const PatternForm& form : forms_) {
            stators_.emplace_back(find_cycle(form.piece.world(), options_, budget_));
        }
    }

    /// What the board and the piece settle into without each other, if the goal needs that.
    ObjectCounts objects_apart(ReactionRunner& runner)
    {
        ObjectCounts counts;
        if (request_.goal.kind == SeekGoal::Kind::makes) {
            counts = runner.objects_of(board_);
            for (const auto& [apgcode, count] : runner.objects_of(futures_.front())) {
                counts[apgcode] += count;
            }
        }
        return counts;
    }

    bool meets_goal(const Reaction& reaction, const ObjectCounts& apart) const
    {
        const SeekGoal& goal = request_.goal;
        if (!goal.needs_survival()) {
            return goal.kind == SeekGoal::Kind::any ||
                   goal.is_made_by(reaction, apart, board_, budget_);
        }
        const bool board_survives =
            !reaction.changes_machine && std::ranges::all_of(reaction.lost, is_spaceship_row);
        const std::uint64_t period =
            reaction.new_period != 0 ? reaction.new_period : reaction.period;
        return reaction.effect != Effect::none &&
               (approach_ ? board_survives : reaction.piece_survives) &&
               (goal.kind == SeekGoal::Kind::survives || period == goal.period);
    }

    /// The last moment before the board's cells come near any placement of a stationary piece. The
    /// run up to then is the same for all placements, so it is done once.
    std::optional<TimedCells> last_quiet_moment(const PatternCycle& piece)
    {
        constexpr Coord stride = 16;
        Coord size = 0;
        for (const Cells& phase : piece.phases) {
            const Rect bounds = hull(phase.bounds(), piece.phases[0].bounds()).value_or(Rect{});
            size = std::max(size, static_cast<Coord>(bounds.longer_side()));
        }
        // No cell from outside can reach a piece within one stride.
        const Rect area = Rect::between(request_.centre, request_.centre)
                              .grown(request_.radius + 2 * size + island_reach + stride);
        const Fate& fate = board_.fate(budget_);
        if (!fate.settles() || !request_.board.rule.grid.area().contains(area)) {
            return std::nullopt;
        }
        Simulation simulation(request_.board, options_, full_work_limit(request_.board),
                              budget_.silent());
        std::optional<TimedCells> last;
        while (simulation.time() < std::min(fate.moment.time, longest_extra_run) &&
               simulation.cells().live().cropped(area).empty()) {
            if (simulation.time() > 0 && simulation.time() % piece.phases.size() == 0) {
                last = simulation.moment();
            }
            simulation.advance(stride);
        }
        return last;
    }

    Pattern ticked(const Pattern& cells) const
    {
        return cells_of(ListRule(request_.board.rule).stepped(cell_list_of(cells))).live();
    }

    std::size_t form_of(std::uint64_t index) const { return index / (side_ * side_); }

    Point offset_of(std::uint64_t index) const
    {
        return {static_cast<Coord>(index % side_) - request_.radius,
                static_cast<Coord>(index / side_ % side_) - request_.radius};
    }

    Piece piece_for(std::uint64_t index) const
    {
        return forms_[form_of(index)].piece.centred_on(request_.centre + offset_of(index));
    }

    bool is_blocked(const Piece& piece) const
    {
        const Pattern& cells = piece.cells.live();
        const Pattern near = request_.board.cells.live().cropped(piece.frame.grown(island_reach));
        if (!request_.board.rule.grid.area().contains(piece.frame) || !(cells & near).empty() ||
            (request_.needs_clear_bounds && !near.cropped(piece.frame).empty())) {
            return true;
        }
        const Rect reach = piece.frame.grown(1);
        return periodic_ && !near.empty() &&
               ticked(near | cells).cropped(reach) != (ticked(cells) | next_board_.cropped(reach));
    }

    void try_one(ReactionRunner& runner, std::uint64_t index, const ObjectCounts& apart)
    {
        const Piece piece = piece_for(index);
        const std::size_t form = form_of(index);
        const bool blocked = is_blocked(piece);
        if (blocked || (approach_ && !approach_->is_clear(form, piece.frame.top_left()))) {
            const std::lock_guard guard(lock_);
            ++(blocked ? result_.blocked : result_.unreachable);
            return;
        }
        const Point corner = piece.frame.top_left();
        std::optional<StatorWatch> watch;
        if (!stators_.empty()) {
            watch.emplace(stators_[approach_ ? 0 : form], approach_ ? Point{} : corner);
        }
        OutcomeTally* best_of = nullptr;
        const auto count = [&](const Reaction& brief) {
            best_of = count_placement(brief, index, meets_goal(brief, apart));
            return best_of != nullptr;
        };
        SeekOutcome outcome{runner.run(with_piece(request_.board, piece), futures_[form], corner,
                                       count, watch ? &*watch : nullptr),
                            piece_};
        if (outcome.reaction.effect == Effect::abandoned) {
            count_placement(outcome.reaction, index, false);
        }
        if (best_of == nullptr) {
            return;
        }
        outcome.objects = objects_after(outcome.reaction, runner, futures_[form]);
        const std::lock_guard guard(lock_);
        // Another thread may have found a better placement meanwhile.
        if (best_of->best.index == index) {
            best_of->outcome = std::move(outcome);
        }
    }

    /// Counts the placement. Returns its outcome's tally if it is the best there so far, or null.
    OutcomeTally* count_placement(const Reaction& reaction, std::uint64_t index, bool is_wanted)
    {
        const std::lock_guard guard(lock_);
        const bool misses = reaction.effect == Effect::none && !reaction.until;
        if (misses || reaction.effect == Effect::unknown) {
            ++(misses ? result_.no_contact : result_.unsettled);
            return nullptr;
        }
        if (!is_wanted) {
            ++result_.off_goal;
            if (request_.goal.kind == SeekGoal::Kind::period &&
                reaction.effect == Effect::ships_looped) {
                result_.other_periods.insert(reaction.new_period);
            }
            return nullptr;
        }
        const Point offset = offset_of(index);
        const PlacementRank rank{!forms_[form_of(index)].orientation.is_one_word(), reaction.time,
                                 offset.x * offset.x + offset.y * offset.y, index};
        OutcomeTally& tally = tallies_[key_of(reaction)];
        tally.best = tally.indexes.empty() ? rank : std::min(tally.best, rank);
        tally.indexes.push_back(index);
        if (const auto until = reaction.until) {
            tally.until = std::min(*until, tally.until.value_or(*until));
        }
        return tally.best == rank ? &tally : nullptr;
    }

    const SeekRequest& request_;
    std::size_t piece_;
    EngineOptions options_;
    const Budget& budget_;
    ThreadPool pool_;
    UndisturbedFuture& board_;
    Pattern next_board_;
    std::uint64_t side_;
    bool periodic_ = false;
    std::vector<PatternForm> forms_;
    /// One for each form.
    std::deque<UndisturbedFuture> futures_;
    /// Only for a piece that is a spaceship.
    std::optional<ShipApproach> approach_;
    /// Only for a piece that stays where it is.
    std::optional<TimedCells> head_start_;
    /// If the goal needs survival: that of each form, or for a spaceship, that of the board.
    std::vector<Stator> stators_;
    /// Guards what follows.
    std::mutex lock_;
    std::map<decltype(key_of({})), OutcomeTally> tallies_;
    SeekResult& result_;
};

} // namespace

SeekResult seek(const SeekRequest& request, const EngineOptions& options, const Budget& budget)
{
    if (!can_name_reactions(request.board)) {
        throw Error(
            fmt::format("seek needs a two-state Life-like rule without B0 or mutation, but {}",
                        request.board.mutation.on() ? "mutation is on"
                                                    : request.board.rule.name() + " is not one"));
    }
    for (const Cells& piece : request.pieces) {
        check_cell_limit(std::max(request.board.population(), piece.population()),
                         max_reaction_cells, "there are too many cells to seek among");
    }
    SeekResult result;
    UndisturbedFuture board(request.board, options);
    const auto share = [&](std::size_t done) {
        return static_cast<double>(done) / static_cast<double>(request.pieces.size());
    };
    for (std::size_t piece = 0; piece < request.pieces.size(); ++piece) {
        Seeker(request, piece, board, result, options, budget.part(share(piece), share(piece + 1)))
            .run();
    }
    std::ranges::stable_sort(result.outcomes, {}, [&](const SeekOutcome& outcome) {
        return place_in_list(outcome, request.goal);
    });
    return result;
}

} // namespace life
