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
auto place_in_list(const SeekOutcome& outcome)
{
    const Reaction& reaction = outcome.reaction;
    const bool changes = reaction.effect == Effect::objects_changed;
    return std::tuple(reaction.effect == Effect::piece_broken, reaction.until.has_value(),
                      reaction.effect, !reaction.piece_survives, reaction.changes_machine,
                      changes ? reaction.made_cells.population().saturated() : 0,
                      UINT64_MAX - outcome.count);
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
    std::uint64_t count = 0;
    /// The earliest Reaction::until of all its placements.
    std::optional<std::uint64_t> until;
};

class Seeker {
public:
    Seeker(const SeekRequest& request, const EngineOptions& options, const Budget& budget)
        : request_(request), options_(options), budget_(budget), pool_(options.threads),
          board_(request.board, options), side_(2 * request.radius + 1)
    {
        const Rule rule = request.board.rule.on({});
        const auto cycle = find_cycle({.rule = rule, .cells = request.piece}, options, budget);
        periodic_ = cycle.has_value();
        forms_ = forms_of(cycle ? cycle->phases : std::vector{request.piece}, rule, budget);
        for (const PatternForm& form : forms_) {
            futures_.emplace_back(form.piece.world(), options);
        }
        if (cycle && cycle->shift != Point{}) {
            approach_.emplace(request.board, forms_, cycle->phases.size(), budget);
        }
        if (cycle && cycle->shift == Point{}) {
            head_start_ = last_quiet_moment(*cycle);
        }
        next_board_ = ticked(request.board.cells.live());
        options_.memory_limit /= pool_.threads_for(SIZE_MAX);
    }

    SeekResult run()
    {
        result_.tried = forms_.size() * side_ * side_;
        std::atomic<std::uint64_t> next = 0;
        pool_.run(pool_.threads_for(result_.tried), [&](unsigned /*thread*/) {
            try {
                ReactionRunner runner(board_, options_, budget_, head_start_);
                for (std::uint64_t index = 0; (index = next++) < result_.tried;) {
                    budget_.check();
                    budget_.report(static_cast<double>(index) / static_cast<double>(result_.tried));
                    try_one(runner, index);
                }
            } catch (...) {
                next = result_.tried;
                throw;
            }
        });
        for (auto& [key, tally] : tallies_) {
            SeekOutcome& outcome = result_.outcomes.emplace_back(std::move(tally.outcome));
            outcome.count = tally.count;
            // This outcome lumps different reactions, so keep only what is true of them all.
            if (outcome.reaction.effect == Effect::piece_broken) {
                outcome.reaction.until = tally.until;
                outcome.reaction.lost.clear();
            }
        }
        std::ranges::stable_sort(result_.outcomes, {}, place_in_list);
        return std::move(result_);
    }

private:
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

    void try_one(ReactionRunner& runner, std::uint64_t index)
    {
        const Piece piece = piece_for(index);
        const std::size_t form = form_of(index);
        const bool blocked = is_blocked(piece);
        if (blocked || (approach_ && !approach_->is_clear(form, piece.frame.top_left()))) {
            const std::lock_guard guard(lock_);
            ++(blocked ? result_.blocked : result_.unreachable);
            return;
        }
        OutcomeTally* best_of = nullptr;
        SeekOutcome outcome{runner.run(with_piece(request_.board, piece), futures_[form],
                                       piece.frame.top_left(), [&](const Reaction& brief) {
                                           best_of = count_placement(brief, index);
                                           return best_of != nullptr;
                                       })};
        if (best_of == nullptr) {
            return;
        }
        outcome.placement = forms_[form];
        outcome.placement.piece = piece;
        outcome.objects = objects_after(outcome.reaction, runner, futures_[form]);
        const std::lock_guard guard(lock_);
        // Another thread may have found a better placement meanwhile.
        if (best_of->best.index == index) {
            best_of->outcome = std::move(outcome);
        }
    }

    /// Counts the placement. Returns its outcome's tally if it is the best there so far, or null.
    OutcomeTally* count_placement(const Reaction& reaction, std::uint64_t index)
    {
        const std::lock_guard guard(lock_);
        const bool misses = reaction.effect == Effect::none && !reaction.until;
        if (misses || reaction.effect == Effect::unknown) {
            ++(misses ? result_.no_contact : result_.unsettled);
            return nullptr;
        }
        const Point offset = offset_of(index);
        const PlacementRank rank{!forms_[form_of(index)].orientation.is_one_word(), reaction.time,
                                 offset.x * offset.x + offset.y * offset.y, index};
        OutcomeTally& tally = tallies_[key_of(reaction)];
        tally.best = tally.count++ == 0 ? rank : std::min(tally.best, rank);
        if (const auto until = reaction.until) {
            tally.until = std::min(*until, tally.until.value_or(*until));
        }
        return tally.best == rank ? &tally : nullptr;
    }

    const SeekRequest& request_;
    EngineOptions options_;
    const Budget& budget_;
    ThreadPool pool_;
    UndisturbedFuture board_;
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
    /// Guards what follows.
    std::mutex lock_;
    std::map<decltype(key_of({})), OutcomeTally> tallies_;
    SeekResult result_;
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
    const Count cells = std::max(request.board.population(), request.piece.population());
    check_cell_limit(cells, max_reaction_cells, "there are too many cells to seek among");
    return Seeker(request, options, budget).run();
}

} // namespace life
