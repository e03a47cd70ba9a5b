#include "life/game/contests/challenge_scorer.hpp"

#include "life/analysis/settling/simulation.hpp"
#include "life/format/library/builtin.hpp"

namespace life {
namespace {

/// The first generation whose board comes again, by Brent's method.
std::uint64_t walled_lifetime(const ChallengeBoard::Bits& start)
{
    ChallengeBoard::Bits behind = start;
    ChallengeBoard::Bits ahead = ChallengeBoard::tick(start);
    std::uint64_t period = 1;
    for (std::uint64_t patience = 1; ahead != behind; ++period) {
        if (period == patience) {
            behind = ahead;
            patience *= 2;
            period = 0;
        }
        ahead = ChallengeBoard::tick(ahead);
    }
    behind = ahead = start;
    for (; period > 0; --period) {
        ahead = ChallengeBoard::tick(ahead);
    }
    std::uint64_t generation = 0;
    for (; ahead != behind; ++generation) {
        ahead = ChallengeBoard::tick(ahead);
        behind = ChallengeBoard::tick(behind);
    }
    return generation;
}

} // namespace

ChallengeScorer::ChallengeScorer(const ChallengeKind& kind, const Pattern& given,
                                 const Pattern& stars, const EngineOptions& options,
                                 const Budget& budget)
    : kind_(kind), given_(ChallengeBoard::bits_of(given)), stars_(ChallengeBoard::bits_of(stars)),
      budget_(budget.silent())
{
    // The player's choice of engine would only make this slower.
    const EngineOptions own{.memory_limit = options.memory_limit, .target = options.target};
    engine_ = kind.walled ? nullptr : make_short_run_engine({}, own);
    if (const BuiltinPattern* counted = find_builtin(kind.measure)) {
        const World object = counted->read().world;
        forms_ = forms_of(find_cycle(object, own, budget_).value().phases, object.rule, budget_);
    }
}

std::uint64_t ChallengeScorer::score(std::span<const Point> flips)
{
    budget_.check();
    ChallengeBoard::Bits cells = given_;
    for (const Point flip : flips) {
        cells.flip(ChallengeBoard::bit_of(flip));
    }
    return kind_.walled ? score_within_walls(cells)
                        : score_in_the_open(ChallengeBoard::pattern_of(cells));
}

std::uint64_t ChallengeScorer::score_within_walls(ChallengeBoard::Bits cells) const
{
    if (kind_.measure == "lifetime") {
        return walled_lifetime(cells);
    }
    for (std::uint64_t tick = 0; tick < kind_.ticks; ++tick) {
        cells = ChallengeBoard::tick(cells);
    }
    if (!forms_.empty()) {
        return find_copies(ChallengeBoard::pattern_of(cells), forms_, budget_).size();
    }
    return (kind_.measure == "stars" ? cells & stars_ : cells).count();
}

std::uint64_t ChallengeScorer::score_in_the_open(const Pattern& cells)
{
    engine_->load({.cells = cells});
    engine_->advance(kind_.ticks, budget_);
    budget_.check();
    return forms_.empty() ? engine_->population().saturated()
                          : find_copies(engine_->snapshot().cells, forms_, budget_).size();
}

} // namespace life
